import { copies, count, deal, FACTIONS, forcedMove, isLegal, makeRecord } from '@nobunaga/engine'
import { fullDeck, play, sameRound } from '@nobunaga/engine'
import type { Cards, Faction, Game, GameRecord, Move, Position } from '@nobunaga/engine'
import type { RecordedMove, Rules, Seat } from '@nobunaga/engine'

/** A card that was turned up, or a choice. */
export type Entered = Faction | Move

export interface SheetSetup {
  readonly names: readonly string[]
  readonly rules: Rules
  readonly firstLeader: Seat
}

/**
 * A game as it is tapped in. Each entry fills a slot, such as the second pick of the third round,
 * and a later one for the same slot corrects it. So a correction shifts nothing, and undo is a pop.
 */
export interface Sheet extends SheetSetup {
  /** Stores the game only once. */
  readonly key: string
  readonly entries: readonly (readonly [slot: string, value: Entered])[]
}

/** A slot that the game has come to. */
export interface ReachedSlot {
  readonly slot: string
  readonly kind: 'card' | 'move'
  /** The round's name among slots, and the slot's number among those of its kind there. */
  readonly round: string
  readonly index: number
  /** The game at that point, and the number of moves made. A market may not be whole yet. */
  readonly position: Position
  readonly moves: number
  readonly value: Entered | undefined
}

export interface Progress {
  /** Its deck ends at the last card entered, which may be before the last move's market. */
  readonly record: GameRecord
  /** All that was entered and holds, in order. Forced moves have no place. */
  readonly places: readonly ReachedSlot[]
  /** What to enter next, or with a `value`, the first entry that does not hold. None at the end. */
  readonly next: ReachedSlot | undefined
  /** How many entries wait beyond `next`, and how many the game has passed without a use for them. */
  readonly waiting: number
  readonly unused: number
}

/** How many cards are turned up as this round begins. */
export function cardsToTurn({ phase, columns, market }: Position): number {
  return phase === 'opening' ? 2 * columns.length : market.length
}

/** The factions of which the box holds more than these cards. */
export function stillInDeck({ rules, names }: SheetSetup, seen: Cards): Faction[] {
  return FACTIONS.filter((one) => count(seen, one) < copies(rules.cards, names.length, one))
}

export function withCards<Of extends Position>(position: Of, cards: Cards): Of {
  if (position.phase !== 'opening') return { ...position, market: cards }
  const pairs = position.columns.map((_, column) => cards.slice(2 * column, 2 * column + 2))
  return { ...position, columns: pairs.map((pair) => (pair.length > 0 ? pair : null)) }
}

/** Plays the entries as far as they hold, and makes the forced moves. */
export function progressOf(sheet: Sheet): Progress {
  const { names, rules, firstLeader } = sheet
  const left = new Map(sheet.entries)
  const deck: Faction[] = []
  const moves: RecordedMove[] = []
  const places: ReachedSlot[] = []
  const setup = { players: names.length, rules, firstLeader, deck }
  // The engine draws from a stand-in deck, and each market is then replaced by the real one.
  let game: Game = deal({ ...setup, deck: fullDeck(rules.cards, names.length) })

  function reach(kind: ReachedSlot['kind'], index: number): ReachedSlot {
    const round = `${game.campaign} ${game.phase} ${game.round}`
    const slot = `${round} ${kind} ${index}`
    const value = left.get(slot)
    left.delete(slot)
    return { slot, kind, round, index, position: game, moves: moves.length, value }
  }

  function stopAt(next: ReachedSlot | undefined): Progress {
    const waiting = [...left.keys()].filter((slot) => next && isLater(slot, next)).length
    const record = makeRecord(setup, names, moves)
    return { record, places, next, waiting, unused: left.size - waiting }
  }

  while (game.turn !== null) {
    const turned = deck.length
    for (let index = 0; index < cardsToTurn(game); index++) {
      const place = reach('card', index)
      const card = stillInDeck(sheet, deck).find((faction) => faction === place.value)
      if (!card) return stopAt(place)
      places.push(place)
      deck.push(card)
    }
    const begun = (game = withCards(game, deck.slice(turned)))
    for (let index = 0; game.turn !== null && sameRound(begun, game); index++) {
      const place = reach('move', index)
      const forced = forcedMove(game)
      const move = place.value ?? forced
      if (typeof move !== 'object' || !isLegal(game, move)) return stopAt(place)
      if (!forced) places.push(place)
      moves.push({ seat: game.turn, ...move, ...(forced && { cause: 'forced' }) })
      game = play(game, move).game
    }
  }
  return stopAt(undefined)
}

function isLater(slot: string, than: ReachedSlot): boolean {
  const order = (name: string): string => name.replace('battle', 'x')
  return order(slot) > order(than.slot)
}
