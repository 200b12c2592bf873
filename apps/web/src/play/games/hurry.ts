import type { View } from '@nobunaga/protocol'
import { waitsForViewer } from './seats.ts'

const LEAST_MS = 25_000
const PLENTY_MS = 240_000
/** The share of a short clock that is kept for choosing. */
const KEPT = 0.75

/** Whether the viewer's clock runs, and has no time to spare for watching. */
export function isHurried(view: View, now: number): boolean {
  const { deadline, roundDeadline, moveSeconds, players, turn } = view
  const due = players[turn ?? -1]?.yours ? deadline : roundDeadline
  if (!due || !moveSeconds || !waitsForViewer(view)) return false
  return Date.parse(due) - now < Math.max(LEAST_MS, Math.min(moveSeconds * 1000 * KEPT, PLENTY_MS))
}
