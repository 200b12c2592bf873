<script setup lang="ts">
import { useEventListener, useTimeoutFn } from '@vueuse/core'
import { computed, watch } from 'vue'
import GameStepper from '../../../board/GameStepper.vue'
import { t } from '../../../base/words/i18n.ts'
import { isShortcut } from '../../../base/ui/keys.ts'
import UiButton from '../../../base/ui/UiButton.vue'
import { useRoom } from '../study/room.ts'
import { landmarksOf } from './landmarks.ts'
import { replayedMs } from './autoplay.ts'

const room = useRoom()
const { study, look } = room
const last = computed(() => study.steps.length - 1)
/** A drag of the slider is one jump, however many positions it passes. */
let jumped = false
useEventListener(['pointerdown', 'keydown'], () => (jumped = false), { capture: true })

function go(n: number): void {
  const step = (): void => {
    study.at = n
    if (look.tab === 'summary') look.tab = 'move'
  }
  if (jumped || Math.abs(n - study.at) <= 1) return step()
  jumped = true
  room.jump(step)
}

const next = useTimeoutFn(
  () => study.at++,
  () => replayedMs(study.step),
  { immediate: false },
)
watch([() => look.autoplay, () => study.step], () => {
  look.autoplay &&= study.at < last.value
  if (look.autoplay) next.start()
  else next.stop()
})

function toggle(): void {
  look.autoplay = !look.autoplay
  if (!look.autoplay) return
  study.at = study.at === last.value ? 0 : study.at + 1
  look.tab = 'move'
}

function onKey(event: KeyboardEvent): void {
  if (!event.shiftKey || !/^Arrow(Up|Down)$/.test(event.key) || !isShortcut(event)) return
  event.preventDefault()
  const stops = landmarksOf(study.steps)
  go(
    event.key === 'ArrowUp'
      ? (stops.findLast((at) => at < study.at) ?? 0)
      : (stops.find((at) => at > study.at) ?? last.value),
  )
}
useEventListener('keydown', onKey)
</script>

<template>
  <div class="controls">
    <UiButton
      variant="quiet"
      :icon="look.autoplay ? 'pause' : 'play'"
      :label="t(look.autoplay ? 'room.controls.pause' : 'room.controls.play')"
      @click="toggle"
    />
    <GameStepper
      :model-value="study.move"
      :last
      class="stepper"
      @step="room.step"
      @update:model-value="go"
    />
  </div>
</template>

<style scoped>
.controls {
  display: flex;
  padding: 0 var(--space-1) env(safe-area-inset-bottom);
  border-top: 1px solid var(--line);
  background: var(--surface);
}
.stepper {
  flex: 1;
}
</style>
