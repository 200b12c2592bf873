import type { TypicalLine } from '@nobunaga/bots'
import type { Attack, Contender, Faction, Happening, Position } from '@nobunaga/engine'
import { phaseLabel } from '../../../board/words/names.ts'

/** What one contender gained in a round. */
export interface Gain {
  readonly who: Contender
  readonly cards: readonly (Faction | 'leader')[]
}

/** A round or a battle of one line. */
export interface Chapter {
  readonly gains: readonly Gain[]
  readonly attacks: readonly Attack[]
}

/** Two lines from one position, round beside round. One may have a round that the other lacks. */
export function chaptersOf(
  start: Position,
  lines: readonly Pick<TypicalLine, 'steps'>[],
): { title: string; sides: Chapter[] }[] {
  const turns = lines.map(({ steps }) =>
    steps.map(({ happened }, n) => ({ happened, before: steps[n - 1]?.game ?? start })),
  )
  const firsts = new Map(turns.flat().map(({ before }) => [orderOf(before), before]))
  return [...firsts]
    .toSorted(([a], [b]) => a - b)
    .map(([order, position]) => ({
      title: phaseLabel(position),
      sides: turns.map((line) =>
        chapterOf(line.flatMap((turn) => (orderOf(turn.before) === order ? turn.happened : []))),
      ),
    }))
}

function orderOf({ phase, campaign, round }: Position): number {
  if (phase === 'opening') return 0
  return 100 * campaign + (phase === 'battle' ? 99 : round)
}

function chapterOf(happened: readonly Happening[]): Chapter {
  const gains = happened.flatMap(gainsOf)
  return {
    gains: [...new Set(gains.map(({ who }) => who))].map((who) => ({
      who,
      cards: gains.flatMap((gain) => (gain.who === who ? gain.cards : [])),
    })),
    attacks: happened.filter((one) => one.type === 'attack'),
  }
}

function gainsOf(happening: Happening): Gain[] {
  switch (happening.type) {
    case 'pair-taken':
      return [{ who: happening.seat, cards: happening.cards }]
    case 'card-taken':
      return [{ who: happening.seat, cards: [happening.faction] }]
    case 'leader-card-taken':
      return [{ who: happening.seat, cards: ['leader'] }]
    case 'card-planned':
      return [{ who: 'nobunaga', cards: [happening.faction] }]
    default:
      return []
  }
}
