<script setup lang="ts">
import { onMounted, useTemplateRef } from 'vue'
import { t } from '../../base/words/i18n.ts'
import UiButton from '../../base/ui/UiButton.vue'
import UiIcon from '../../base/ui/UiIcon.vue'

defineProps<{ name: string }>()
defineEmits<{ lift: [] }>()
const panel = useTemplateRef<HTMLElement>('panel')

// Not on the button, where the Enter that made the last move could lift the cover too.
onMounted(() => panel.value?.focus({ preventScroll: true }))
</script>

<template>
  <div class="cover">
    <section ref="panel" class="stack on-lacquer" tabindex="-1" aria-labelledby="cover-title">
      <UiIcon name="device" />
      <h2 id="cover-title">{{ t('game.cover.title', { name }) }}</h2>
      <p class="muted">{{ t('game.cover.text') }}</p>
      <UiButton variant="primary" icon="eye" data-cover @click="$emit('lift')">
        {{ t('game.cover.button', { name }) }}
      </UiButton>
    </section>
  </div>
</template>

<style scoped>
.cover {
  position: absolute;
  inset: 0;
  z-index: 10;
  padding: min(14dvh, 8rem) var(--space-4) 0;
  background: color-mix(in srgb, var(--paper) 60%, transparent);
}
section {
  --gap: var(--space-3);
  max-width: 22rem;
  margin-inline: auto;
  padding: var(--space-5);
  border: 2px solid var(--gold);
  border-radius: var(--radius-lg);
  box-shadow: var(--shadow-high);
  text-align: center;
}
section > .ui-icon {
  justify-self: center;
  color: var(--gold);
  font-size: var(--text-2xl);
}
</style>
