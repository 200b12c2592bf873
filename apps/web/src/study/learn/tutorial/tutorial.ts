import { firstSealed, makeRecord, sameRound, type Move } from '@nobunaga/engine'
import { useTimeoutFn } from '@vueuse/core'
import { computed, watch, type ComputedRef, type Ref } from 'vue'
import { dwell } from '../../../board/pace.ts'
import { usePlayback, type Playback } from '../../../board/playback.ts'
import { stepsOf, type Step } from '../../../board/steps.ts'
import { remembered } from '../../../base/ui/remembered.ts'
import { SETUP } from '../../../play/teaching/deal.ts'
import { advice } from './advice.ts'
import { learnerChooses, lessonsOf, type Lesson } from './lessons.ts'
import { readMoves, readWishes, recorded } from './moves.ts'

interface Tutorial {
  readonly playback: Playback
  readonly steps: ComputedRef<readonly Step[]>
  readonly lessons: ComputedRef<readonly (Lesson | undefined)[]>
  /** What the learner has listed for this round, best first. */
  readonly wishes: Ref<readonly Move[]>
  /** The wish that is about to be played. */
  readonly sealed: ComputedRef<Move | undefined>
  readonly play: (move: Move) => void
  /** Makes the next move that is not the learner's to choose. */
  readonly goOn: () => void
  readonly restart: () => void
}

/** Neither a look at the rules nor a reload ends the game. */
const moves = remembered('guided-game', readMoves)
const wishes = remembered('guided-wishes', readWishes)

/** A game that needs no server. It plays on by itself, but waits at a lesson and at a choice. */
export function useTutorial(): Tutorial {
  const names = Array<string>(SETUP.players).fill('')
  const all = computed(() => stepsOf(makeRecord(SETUP, names, moves.value)))
  const playback = usePlayback(
    () => all.value,
    () => true,
  )
  const steps = computed(() => all.value.slice(0, playback.shown.value + 1))
  const lessons = computed(() => lessonsOf(steps.value))
  const now = computed(() => steps.value.at(-1))

  const sealed = computed(() =>
    now.value && learnerChooses(now.value)
      ? firstSealed(now.value.position, wishes.value)
      : undefined,
  )
  watch(now, (step, before) => {
    if (!step || !before || !sameRound(step.position, before.position)) wishes.value = []
  })

  function play(move: Move): void {
    const position = now.value?.position
    if (!position || position.turn === null || playback.playing.value) return
    // The guided game keeps its own pace between the moves.
    playback.skip()
    moves.value = [...moves.value, recorded(position, move, move === sealed.value)]
  }

  function goOn(): void {
    if (sealed.value) return play(sealed.value)
    if (!now.value || learnerChooses(now.value)) return
    const move = advice(now.value.position, now.value.position.turn ?? 0)
    if (move) play(move)
  }

  function restart(): void {
    moves.value = []
    wishes.value = []
  }

  const next = useTimeoutFn(goOn, () => (now.value ? dwell(now.value) : 0), { immediate: false })
  watch(now, () => (lessons.value.at(-1) ? next.stop() : next.start()), { immediate: true })

  return { playback, steps, lessons, wishes, sealed, play, goOn, restart }
}
