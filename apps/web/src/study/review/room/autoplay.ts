import { dwell, prefersStillness } from '../../../board/pace.ts'
import { BEAT_MS, beatsOf, type Beat } from '../../../board/scene.ts'
import type { Step } from '../../../board/steps.ts'

/** A review has no suspense to keep: it leaves out the count, and its board is the still picture. */
export function replayedBeats(step: Step): Beat[] {
  return prefersStillness.value ? [] : beatsOf(step).filter(({ kind }) => kind !== 'count')
}

export function replayedMs(step: Step): number {
  return replayedBeats(step).reduce((sum, { kind }) => sum + BEAT_MS[kind], dwell(step))
}
