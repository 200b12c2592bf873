<script setup lang="ts">
import { useEventListener } from '@vueuse/core'
import { t } from '../base/words/i18n.ts'
import { isShortcut } from '../base/ui/keys.ts'
import UiButton from '../base/ui/UiButton.vue'

/** `onStep` takes over the single steps, where there is more to stop at than positions. */
const props = defineProps<{ last: number; onStep?: (way: number) => void }>()
const at = defineModel<number>({ required: true })

function go(n: number): void {
  at.value = Math.max(0, Math.min(n, props.last))
}

function step(way: number): void {
  if (props.onStep) props.onStep(way)
  else go(at.value + way)
}

function onKey(event: KeyboardEvent): void {
  const way = { ArrowLeft: -1, ArrowRight: 1 }[event.key]
  if (!way || !isShortcut(event)) return
  event.preventDefault()
  if (event.shiftKey) go(way * props.last)
  else step(way)
}
useEventListener('keydown', onKey)
</script>

<!-- A button at its end stays enabled, or it would drop the focus. -->
<template>
  <div class="stepper" role="group" :aria-label="t('board.stepper.title')">
    <UiButton
      variant="quiet"
      icon="first"
      :class="{ spent: at === 0 }"
      :label="t('board.stepper.first')"
      data-stepper="first"
      @click="go(0)"
    />
    <UiButton
      variant="quiet"
      icon="left"
      :class="{ spent: at === 0 }"
      :label="t('board.stepper.back')"
      data-stepper="back"
      @click="step(-1)"
    />
    <input
      type="range"
      min="0"
      :max="last"
      :value="at"
      :aria-label="t('board.stepper.move')"
      :aria-valuetext="t('board.stepper.at', { n: at, last })"
      @input="go(($event.target as HTMLInputElement).valueAsNumber)"
    />
    <span class="count" aria-hidden="true">{{ at }}/{{ last }}</span>
    <UiButton
      variant="quiet"
      icon="right"
      :class="{ spent: at === last }"
      :label="t('board.stepper.next')"
      data-stepper="next"
      @click="step(1)"
    />
    <UiButton
      variant="quiet"
      icon="last"
      :class="{ spent: at === last }"
      :label="t('board.stepper.last')"
      data-stepper="last"
      @click="go(last)"
    />
  </div>
</template>

<style scoped>
.stepper {
  display: flex;
  align-items: center;
}
input {
  flex: 1;
  width: 0;
  min-width: var(--target);
  height: var(--target);
  margin: 0;
  accent-color: var(--accent);
}
.count {
  min-width: 3.4em;
  color: var(--ink-soft);
  font-size: var(--text-xs);
  font-variant-numeric: tabular-nums;
  text-align: end;
}
.spent {
  opacity: 0.4;
}
</style>
