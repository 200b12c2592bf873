import { STANDARD_CARDS, type CardTable } from './cards.ts'

/** Stored with every game, so that a later change of the rules can leave old games alone. */
export const RULES_VERSION = 1

export const MIN_PLAYERS = 2
export const MAX_PLAYERS = 5
export const CARD_LIMITS = { minCount: 2, maxCount: 30, minValue: 0, maxValue: 20 } as const

export const VICTORIES = ['beat-nobunaga', 'top-general'] as const
export const SECOND_PREPARATIONS = ['top-up', 'full'] as const
export const HANDS = ['hidden', 'open'] as const

/** The table options. */
export interface Rules {
  readonly victory: (typeof VICTORIES)[number]
  readonly secondPreparation: (typeof SECOND_PREPARATIONS)[number]
  readonly hands: (typeof HANDS)[number]
  readonly cards: CardTable
}

export function resolveRules(options: Partial<Rules> = {}): Rules {
  return {
    victory: options.victory ?? 'beat-nobunaga',
    secondPreparation: options.secondPreparation ?? 'top-up',
    hands: options.hands ?? 'hidden',
    cards: options.cards ?? STANDARD_CARDS,
  }
}

export function columnCount(players: number): number {
  return Math.max(players, 3)
}

/** A preparation goes on until the invasion plan holds this many cards. */
export function planSize(players: number): number {
  return players <= 3 ? 6 : players === 4 ? 5 : 4
}

/** How many contenders score in an attack. */
export function scoringPlaces(campaign: 1 | 2): number {
  return campaign === 1 ? 2 : 3
}
