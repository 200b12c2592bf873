<script lang="ts">
import { useMediaQuery } from '@vueuse/core'
import { onMounted, ref, useId, useTemplateRef, watch } from 'vue'
import UiButton from '../../base/ui/UiButton.vue'
import { t } from '../../base/words/i18n.ts'

/** There is room for one panel: the one that was opened last. */
const latest = ref('')
</script>

<script setup lang="ts">
defineProps<{ title: string }>()
const emit = defineEmits<{ close: [] }>()
const id = useId()
const panel = useTemplateRef<HTMLElement>('panel')
const opener = document.activeElement as HTMLElement | null
const wide = useMediaQuery('(min-width: 960px)')
const scrolled = scrollY

latest.value = id
watch(latest, () => emit('close'))

const heading = (): HTMLElement | null => document.querySelector('[data-prompt]')

// A small screen has room for the market and the panel, and no more.
onMounted(() => {
  panel.value?.focus({ preventScroll: true })
  if (wide.value) panel.value?.scrollIntoView({ block: 'nearest' })
  else heading()?.scrollIntoView({ block: 'start' })
})

function close(): void {
  const next = opener?.isConnected ? opener : heading()
  next?.focus({ preventScroll: true })
  scrollTo({ top: scrolled })
  emit('close')
}
</script>

<!-- A panel in the board's own flow, so that it can never cover the cards that it is about. -->
<template>
  <Teleport to="#under-market">
    <section ref="panel" tabindex="-1" :aria-label="title" @keydown.esc.stop="close">
      <div class="head">
        <slot name="head" />
        <UiButton variant="quiet" icon="close" :label="t('ui.close')" @click="close" />
      </div>
      <slot />
    </section>
  </Teleport>
</template>

<style scoped>
section {
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  gap: var(--space-1);
  padding: var(--space-1) var(--space-2) var(--space-2);
  border-block: 1px solid var(--gold);
  background: var(--paper);
  outline-offset: -3px;
}
.head {
  display: grid;
  grid-template-columns: minmax(0, 1fr) auto;
  align-items: center;
}
.head > .ui-button {
  grid-column: 2;
}
</style>
