import type { JudgedMove } from '@nobunaga/bots'
import { forcedMove, type Seat } from '@nobunaga/engine'
import { happeningOf, type Step } from '../../../board/steps.ts'

/**
 * The position in whose table the chances of position `n` stand, as only forced moves have followed.
 * There is none if cards were turned up on the way to `n` itself.
 */
export function offeredAt(steps: readonly Step[], n: number): number | undefined {
  const step = steps[n]
  if (!step?.move || happeningOf(step, 'round-began')) return undefined
  const before = steps[n - 1] as Step
  return (forcedMove(before.position) ? offeredAt(steps, n - 1) : undefined) ?? n - 1
}

/** A forced move changes nothing, so it keeps the chances with which its position was offered. */
export function withChancesOf(offered: JudgedMove, forced: JudgedMove, seat: Seat): JudgedMove {
  const { chances, nobunaga, errors } = offered
  return { ...forced, chances, nobunaga, errors, win: chances[seat] ?? 0, error: errors[seat] ?? 0 }
}
