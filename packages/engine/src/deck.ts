import { count, FACTIONS, type Cards, type CardTable, type Faction } from './cards.ts'
import type { Position } from './position.ts'
import { columnCount, planSize } from './rules.ts'

/** Gives a whole number from 0 up to, but not including, `bound`. The engine has no chance of its own. */
export type Chance = (bound: number) => number

/** How many cards of a faction are in the game. Two players remove two of each. */
export function copies(cards: CardTable, players: number, faction: Faction): number {
  return cards[faction].count - (players === 2 ? 2 : 0)
}

/** Every card of a game, unshuffled. */
export function fullDeck(cards: CardTable, players: number): Faction[] {
  return FACTIONS.flatMap((faction) =>
    Array<Faction>(copies(cards, players, faction)).fill(faction),
  )
}

/** How many cards the longest game turns up. */
export function cardsNeeded(players: number): number {
  return 2 * columnCount(players) + 2 * planSize(players) * (players + 1)
}

export function deckLasts(cards: CardTable, players: number): boolean {
  return fullDeck(cards, players).length >= cardsNeeded(players)
}

export function shuffled<T>(items: readonly T[], chance: Chance): T[] {
  const rest = [...items]
  return items.flatMap(() => rest.splice(chance(rest.length), 1))
}

/** Every card that has been turned up, wherever it lies now. */
export function cardsSeen(position: Position): Cards {
  const { plan, reserve, scored } = position.nobunaga
  return [
    ...position.players.flatMap((player) => [...player.hand, ...player.scored]),
    ...position.columns.flatMap((column) => column ?? []),
    ...position.market,
    ...position.discarded,
    ...plan,
    ...reserve,
    ...scored,
  ]
}

/** What anyone who counts knows to be left in the deck. It says nothing of the order. */
export function undrawn(position: Position): Faction[] {
  const seen = cardsSeen(position)
  return FACTIONS.flatMap((faction) => {
    const all = copies(position.rules.cards, position.players.length, faction)
    return Array<Faction>(all - count(seen, faction)).fill(faction)
  })
}

/** A record's deck may be cut short, and then a move can need a card that it does not list. */
export class DeckExhausted extends Error {
  constructor() {
    super('The deck has too few cards left to turn up')
  }
}

export function draw(deck: Cards, cards: number): { drawn: Cards; deck: Cards } {
  if (deck.length < cards) throw new DeckExhausted()
  return { drawn: deck.slice(0, cards), deck: deck.slice(cards) }
}
