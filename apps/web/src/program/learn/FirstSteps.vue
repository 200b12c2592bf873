<script setup lang="ts">
import UiButton from '../../base/ui/UiButton.vue'
import { t } from '../../base/words/i18n.ts'
import IntroStrip from '../../play/teaching/IntroStrip.vue'
</script>

<template>
  <section class="stack">
    <h2>{{ t('learn.basics') }}</h2>
    <IntroStrip sliding />
    <UiButton to="/learn/game" variant="primary" icon="play">{{ t('learn.start') }}</UiButton>
    <p class="small muted">{{ t('learn.promise') }}</p>
  </section>
</template>

<style scoped>
.stack {
  --gap: var(--space-2);
}
p {
  text-align: center;
}
/* Two rows of pictures would push the button out of sight. */
@media (min-width: 600px) {
  .strip {
    order: 1;
  }
}
</style>
