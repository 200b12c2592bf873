<script setup lang="ts">
import { t } from '../../base/words/i18n.ts'
import { usePageTitle } from '../../base/ui/title.ts'
import UiButton from '../../base/ui/UiButton.vue'
import IntroStrip from '../../play/teaching/IntroStrip.vue'

usePageTitle(() => t('learn.title'))
</script>

<template>
  <div class="page learn stack">
    <div class="head row">
      <h1>{{ t('learn.title') }}</h1>
      <UiButton to="/learn/game" icon="skip">{{ t('learn.skip') }}</UiButton>
    </div>
    <IntroStrip />
    <div class="ways row">
      <UiButton to="/learn/game" variant="primary" icon="play">{{ t('learn.start') }}</UiButton>
      <UiButton to="/rules" icon="book">{{ t('learn.rules') }}</UiButton>
    </div>
    <p class="promise small muted">{{ t('learn.promise') }}</p>
  </div>
</template>

<style scoped>
.learn {
  max-width: 58rem;
}
.head {
  justify-content: space-between;
}
.ways {
  justify-content: center;
}
.promise {
  text-align: center;
}
</style>
