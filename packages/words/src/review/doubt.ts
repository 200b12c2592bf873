import type { Doubt, Measured } from '@nobunaga/bots'
import type { Contender } from '@nobunaga/engine'
import type { Words } from '../words.ts'
import { chanceOf, percent } from './figures.ts'

/** By how many percentage points a figure may be off: two standard errors. */
export function offBy(error: number): number {
  return Math.ceil(200 * error)
}

/** A figure that may be off by more than 10 points says so. */
export function isSure(error: number): boolean {
  return offBy(error) <= 10
}

/** Nobunaga's chance has no error of its own. */
export function errorOf({ errors }: Measured, who: Contender): number {
  return who === 'nobunaga' ? 0 : (errors[who] ?? 0)
}

/** A chance where there is no room for its error. */
export function roughPercent(outlook: Measured, who: Contender): string {
  return `${isSure(errorOf(outlook, who)) ? '' : '~'}${percent(chanceOf(outlook, who))}`
}

/** What stands beside the figures of a change. It is empty if they are sure. */
export function doubtText({ t }: Words, { error, unsure }: Doubt): string {
  return unsure ? t('review.unsure', { points: offBy(error) }) : ''
}
