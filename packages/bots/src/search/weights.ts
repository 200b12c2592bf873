import type { State } from '../compact/state.ts'
import { UNIT } from './instinct.ts'
import fitted from './weights.json' with { type: 'json' }

/** A difference in appeal of this much makes one move e times as likely as another. */
export const APPEAL_SCALE = 16 * UNIT

const tables: Readonly<Record<string, readonly number[]>> = fitted

export function weightsName(state: State): string {
  return `${state.topGeneral ? 'top-general' : 'beat-nobunaga'} ${state.players}`
}

/** Fitted by self-play (`arena/fit.ts`), for each victory option and number of players. */
export function weightsFor(state: State): Int32Array {
  return Int32Array.from(tables[weightsName(state)]!)
}
