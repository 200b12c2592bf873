import { FACTIONS, type Attack, type Position } from '@nobunaga/engine'
import { useTimeoutFn } from '@vueuse/core'
import { shallowReactive, shallowRef, type Ref } from 'vue'
import { happeningOf, type Step } from './steps.ts'
import { tieLoser } from './words/reasons.ts'

/** How long each kind of beat lasts, in the order in which they come. */
export const BEAT_MS = {
  target: 800,
  hand: 340,
  places: 700,
  tie: 1500,
  points: 850,
  lead: 950,
  count: 700,
} as const

export interface Beat {
  readonly kind: keyof typeof BEAT_MS
  /** Which hand is turned up, from 1, or how many factions have been counted. */
  readonly n: number
}

/** The telling of a step, which the rest of the page does not know of yet. */
export interface Scene {
  readonly step: Step
  /** It changes in place, so that a beat redraws only the parts that read it. */
  readonly beat: Beat
}

const beat = (kind: Beat['kind'], n = 0): Beat => ({ kind, n })

function attackBeats(attack: Attack, { players }: Position): Beat[] {
  return [
    beat('target'),
    ...Array.from({ length: players.length + 1 }, (_, n) => beat('hand', n + 1)),
    beat('places'),
    ...(tieLoser(attack) ? [beat('tie')] : []),
    beat('points'),
    beat('lead'),
  ]
}

/** One for his score, and one for each faction that a player has scored. */
function countBeats({ players }: Position): Beat[] {
  const scored = players.flatMap((player) => player.scored)
  const counts = FACTIONS.flatMap((faction, n) => (scored.includes(faction) ? n + 1 : []))
  return [0, ...counts].map((n) => beat('count', n))
}

/** A step's attack, and after the last one the count. Any other step has no beats. */
export function beatsOf(step: Step): Beat[] {
  const attack = happeningOf(step, 'attack')
  return [
    ...(attack ? attackBeats(attack, step.position) : []),
    ...(happeningOf(step, 'game-ended') ? countBeats(step.position) : []),
  ]
}

interface Stage {
  readonly scene: Readonly<Ref<Scene | undefined>>
  readonly start: (step: Step, beats: readonly Beat[]) => void
  /** Cuts the attack short, or else the count. */
  readonly cut: () => void
  readonly stop: () => void
}

/** The beats are timers and not animations, so that reduced motion has the same ones. */
export function useScene(ended?: (step: Step, early: boolean) => void): Stage {
  const scene = shallowRef<{ step: Step; beat: Beat }>()
  let toCome: readonly Beat[] = []
  const timer = useTimeoutFn(
    () => goOn(toCome),
    () => (scene.value ? BEAT_MS[scene.value.beat.kind] : 0),
    { immediate: false },
  )

  function stop(): void {
    timer.stop()
    scene.value = undefined
  }

  function start(step: Step, beats: readonly Beat[]): void {
    scene.value = shallowReactive({ step, beat: beat('target') })
    goOn(beats)
  }

  function goOn([next, ...rest]: readonly Beat[], early = false): void {
    if (!scene.value) return
    const { step } = scene.value
    if (!next) {
      stop()
      return ended?.(step, early)
    }
    scene.value.beat = next
    toCome = rest
    timer.start()
  }

  function cut(): void {
    const counting = scene.value?.beat.kind === 'count'
    goOn(counting ? [] : toCome.filter(({ kind }) => kind === 'count'), true)
  }

  return { scene, start, cut, stop }
}
