import type { Seat } from '@nobunaga/engine'
import { useTimeoutFn } from '@vueuse/core'
import { computed, ref, watch, type ComputedRef, type Ref } from 'vue'
import { dwell, SETTLE_MS } from './pace.ts'
import { beatsOf, useScene, type Scene } from './scene.ts'
import type { Step } from './steps.ts'

export interface Playback {
  /** The number of the step to show. An attack is reached only once its scene is over. */
  readonly shown: Readonly<Ref<number>>
  readonly scene: Readonly<Ref<Scene | undefined>>
  /** Whether later steps are still to be shown. */
  readonly playing: ComputedRef<boolean>
  /** Ends the scene, and goes on with what follows it. */
  readonly cut: () => void
  readonly skip: () => void
  /** Plays the steps after one, and from `until` skips to the last. */
  readonly playFrom: (step: number, until?: number) => void
}

/** Follows a growing game one move at a time. A move that the viewer has just made shows at once. */
export function usePlayback(
  steps: () => readonly Step[],
  isMine: (seat: Seat) => boolean,
): Playback {
  const last = computed(() => steps().length - 1)
  const shown = ref(Math.max(0, last.value))
  let dwellMs = 0
  let skipFrom = Infinity
  const { start, stop, isPending } = useTimeoutFn(goOn, () => dwellMs, { immediate: false })
  const stage = useScene(show)

  /** Shows a step, and holds the next one back until this one has been seen. */
  function show(step: Step, early: boolean, ms = dwell(step)): void {
    shown.value = step.number
    if (early) return goOn()
    dwellMs = ms
    start()
  }

  function goOn(): void {
    stop()
    if (shown.value >= skipFrom) return skip()
    const next = steps()[shown.value + 1]
    if (next) stage.start(next, beatsOf(next))
  }

  function skip(): void {
    stop()
    stage.stop()
    skipFrom = Infinity
    shown.value = Math.max(0, last.value)
  }

  function playFrom(number: number, until = Infinity): void {
    skip()
    const [step, next] = steps().slice(number)
    if (!step || !next) return
    skipFrom = until
    show(step, false, beatsOf(next).length > 0 ? SETTLE_MS : dwell(step))
  }

  watch(last, (now, before) => {
    if (before < 0 || now < before) return skip()
    const move = steps()[shown.value + 1]?.move
    const justMade = shown.value === before && move && !move.cause && isMine(move.seat)
    if (justMade || (!isPending.value && !stage.scene.value)) goOn()
  })

  const playing = computed(() => shown.value < last.value)
  return { shown, scene: stage.scene, playing, cut: stage.cut, skip, playFrom }
}
