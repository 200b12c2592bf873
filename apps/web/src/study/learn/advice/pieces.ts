import type { ChoiceSwing, Difference } from '@nobunaga/bots'
import type { Move } from '@nobunaga/engine'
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

/** The first advice that one of a choice's reasons bears out, if any does. */
export function adviceFor({
  played,
  differences,
}: Pick<ChoiceSwing, 'played' | 'differences'>): Advice | undefined {
  return differences.map((reason) => borneOut(played, reason)).find(Boolean)
}

function borneOut(played: Move, { through, who, later }: Difference): Advice | undefined {
  // All other advice is about picks, and this one about the ties of the battle at hand.
  if (played.type === 'attack')
    return (through === 'lead' || through === 'tie') && !later ? 'order' : undefined
  switch (through) {
    case 'lead':
      return 'leader'
    case 'tie':
      // A tie between players says nothing of getting ahead of Nobunaga.
      return who === 'nobunaga' ? 'tie' : undefined
    case 'cards':
      return 'count'
    case 'plan':
      return who === 'nobunaga' ? 'starve' : 'plan'
  }
}
