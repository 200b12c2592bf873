import { happeningOf, type Step } from '../../board/steps.ts'

/** The steps before and after the unseen attacks of the latest battle, if there are any. */
export function missedBattle(
  steps: readonly Step[],
  seen: number,
): { from: number; until: number } | undefined {
  const campaign = steps.at(-1)?.attacks.at(-1)?.campaign ?? 1
  const unseen = steps
    .slice(seen + 1)
    .filter((step) => happeningOf(step, 'attack')?.campaign === campaign)
  const first = unseen[0]
  return first && { from: first.number - 1, until: first.number + unseen.length - 1 }
}
