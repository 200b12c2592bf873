import type { PuzzleResult } from '@nobunaga/protocol'
import { remembered } from '../../base/ui/remembered.ts'

/** Without `user`, it is a visitor's. */
export interface UnsentResult extends PuzzleResult {
  readonly user?: string
}

const isResult = (one: Partial<UnsentResult> | null): one is UnsentResult =>
  typeof one?.id === 'string' && typeof one.solved === 'boolean'

/** The results of puzzles that only this browser has. */
export const unsentResults = remembered(
  'puzzles',
  (stored) => (Array.isArray(stored) ? stored.filter(isResult) : []),
  { shared: true },
)
