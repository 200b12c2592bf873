import type { Doubt } from '@nobunaga/bots'
import type { Words } from '../words.ts'

/** By how many percentage points a figure may be off: two standard errors. */
export function offBy(error: number): number {
  return Math.ceil(200 * error)
}

/** A figure that may be off by more than 10 points says so. */
export function isSure(error: number): boolean {
  return offBy(error) <= 10
}

/** What stands beside the figures of a change. It is empty if they are sure. */
export function doubtText({ t }: Words, { error, unsure }: Doubt): string {
  return unsure ? t('review.unsure', { points: offBy(error) }) : ''
}
