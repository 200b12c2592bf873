import {
  byFaction,
  CARD_LIMITS,
  cardsNeeded,
  FACTIONS,
  fullDeck,
  STANDARD_CARDS,
  type CardTable,
  type Faction,
  type FactionValues,
} from '@nobunaga/engine'

export const CARD_FIGURES = ['count', 'first', 'second'] as const
export type CardFigure = (typeof CARD_FIGURES)[number]

/** What the form holds. An empty box is an empty string. */
export type CardTableDraft = Record<Faction, Record<CardFigure, number | string>>

export type Fault =
  | { readonly type: 'range'; readonly faction: Faction; readonly field: CardFigure }
  | { readonly type: 'deck'; readonly cards: number; readonly needed: number }

export function rangeOf(field: CardFigure): { min: number; max: number } {
  const { minCount, maxCount, minValue, maxValue } = CARD_LIMITS
  return field === 'count' ? { min: minCount, max: maxCount } : { min: minValue, max: maxValue }
}

export function fits(field: CardFigure, value: unknown): value is number {
  const { min, max } = rangeOf(field)
  return typeof value === 'number' && Number.isInteger(value) && value >= min && value <= max
}

/** A whole table from anything at all, with the standard value wherever it has no valid one. */
export function tableFrom(given: unknown): CardTable {
  const table = given as Partial<Record<Faction, Partial<FactionValues>>> | null | undefined
  return byFaction((faction) => {
    const read = (field: CardFigure): number => {
      const value = table?.[faction]?.[field]
      return fits(field, value) ? value : STANDARD_CARDS[faction][field]
    }
    return { count: read('count'), first: read('first'), second: read('second') }
  })
}

/** The first thing that keeps a draft from being played by so many players. */
export function faultOf(draft: CardTableDraft, players: number): Fault | undefined {
  for (const faction of FACTIONS) {
    const field = CARD_FIGURES.find((field) => !fits(field, draft[faction][field]))
    if (field) return { type: 'range', faction, field }
  }
  const cards = fullDeck(tableFrom(draft), players).length
  const needed = cardsNeeded(players)
  return cards < needed ? { type: 'deck', cards, needed } : undefined
}
