import type { Step } from '../../../board/steps.ts'
import { phaseLabel } from '../../../board/words/sentences.ts'

/** The positions to jump to: where each round and phase begins, and where each attack has landed. */
export function landmarksOf(steps: readonly Step[]): number[] {
  return steps.flatMap(({ number, position, move }) => {
    const before = steps[number - 1]?.position
    const begins = !before || phaseLabel(before) !== phaseLabel(position)
    return begins || move?.type === 'attack' ? number : []
  })
}
