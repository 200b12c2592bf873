import type { PuzzleTheme } from '@nobunaga/protocol'
import type figures from './costs.json'

/** A piece of advice is on the page only if the arena has measured it. */
export type Advice = keyof typeof figures.costs

export const ADVICE_FOR_THEME: Readonly<Record<PuzzleTheme, Advice>> = {
  tie: 'leader',
  lead: 'order',
  starve: 'starve',
  rival: 'count',
  numbers: 'tie',
}
