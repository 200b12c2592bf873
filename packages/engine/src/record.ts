import { count, FACTIONS, type Cards, type Faction } from './cards.ts'
import type { CauseFields } from './cause.ts'
import { cardsNeeded, copies, DeckExhausted, fullDeck } from './deck.ts'
import { isLegal, legalMoves, play } from './game.ts'
import type { Transition } from './happening.ts'
import type { Move } from './move.ts'
import { deal, type Setup } from './opening.ts'
import type { Game, Seat } from './position.ts'
import { columnCount, resolveRules, type Rules } from './rules.ts'

export const RECORD_FORMAT = 'nobunaga-record'
export const RECORD_VERSION = 1

export type RecordedMove = Move & CauseFields & { readonly seat: Seat; readonly at?: string }

/** A whole game, as it is exported. */
export interface GameRecord {
  readonly format: typeof RECORD_FORMAT
  readonly version: typeof RECORD_VERSION
  readonly players: readonly { readonly name: string }[]
  readonly rules: Partial<Rules>
  readonly firstLeader: Seat
  readonly deck: Cards
  readonly moves: readonly RecordedMove[]
}

export function makeRecord(
  setup: Setup,
  names: readonly string[],
  moves: readonly RecordedMove[],
): GameRecord {
  const { rules, firstLeader, deck } = setup
  const players = names.map((name) => ({ name }))
  return {
    format: RECORD_FORMAT,
    version: RECORD_VERSION,
    players,
    rules,
    firstLeader,
    deck,
    moves,
  }
}

export function setupOf({ players, rules, firstLeader, deck }: GameRecord): Setup {
  return { players: players.length, rules: resolveRules(rules), firstLeader, deck }
}

/** The top of the deck, down to the last card that the game has turned up. */
export function turnedUp(setup: Setup, game: Game): Cards {
  return setup.deck.slice(0, setup.deck.length - game.deck.length)
}

/** Fills up a deck that was cut short, a card of each faction in turn, so that any line can be played. */
export function withWholeDeck(record: GameRecord): GameRecord {
  const { rules, players, deck } = setupOf(record)
  const missing = FACTIONS.flatMap((faction) => {
    const length = copies(rules.cards, players, faction) - count(deck, faction)
    return Array.from({ length }, (_, turn) => ({ faction, turn }))
  })
  const rest = missing.toSorted((a, b) => a.turn - b.turn).map(({ faction }) => faction)
  return { ...record, deck: [...deck, ...rest] }
}

/** Why a record cannot be replayed to its end. `move` counts from 1. */
export type ReplayFailure =
  | { readonly type: 'no-such-leader'; readonly seat: Seat }
  | { readonly type: 'too-few-cards'; readonly cards: number; readonly needed: number }
  | {
      readonly type: 'too-many-copies'
      readonly faction: Faction
      readonly found: number
      readonly allowed: number
    }
  /** Move 0 is the deal. */
  | { readonly type: 'deck-exhausted'; readonly move: number }
  | { readonly type: 'after-the-end'; readonly move: number }
  | {
      readonly type: 'out-of-turn' | 'illegal-move'
      readonly move: number
      readonly turn: Seat
      readonly legal: readonly Move[]
    }

export interface Replay {
  /** `steps[n]` is the game after `n` moves, with what move `n` did. Empty if there was no deal. */
  readonly steps: readonly Transition[]
  readonly failure: ReplayFailure | null
}

/** Plays a record as far as it is valid. */
export function replay(record: GameRecord): Replay {
  const setup = setupOf(record)
  const failure = checkSetup(setup)
  if (failure) return { steps: [], failure }

  let game = deal(setup)
  const steps: Transition[] = [{ game, happened: [] }]
  for (const move of record.moves) {
    const step = tryMove(game, move, steps.length)
    if (!('game' in step)) return { steps, failure: step }
    steps.push(step)
    game = step.game
  }
  return { steps, failure: null }
}

export function checkSetup({ players, rules, firstLeader, deck }: Setup): ReplayFailure | null {
  if (!Number.isInteger(firstLeader) || firstLeader < 0 || firstLeader >= players)
    return { type: 'no-such-leader', seat: firstLeader }
  const cards = fullDeck(rules.cards, players).length
  if (cards < cardsNeeded(players))
    return { type: 'too-few-cards', cards, needed: cardsNeeded(players) }
  for (const faction of FACTIONS) {
    const found = count(deck, faction)
    const allowed = copies(rules.cards, players, faction)
    if (found > allowed) return { type: 'too-many-copies', faction, found, allowed }
  }
  return deck.length < 2 * columnCount(players) ? { type: 'deck-exhausted', move: 0 } : null
}

/** Plays a record's move, or says why it cannot be played as move number `move`. */
export function tryMove(
  game: Game,
  recorded: RecordedMove,
  move: number,
): Transition | ReplayFailure {
  const { turn } = game
  if (turn === null) return { type: 'after-the-end', move }
  if (recorded.seat !== turn) return { type: 'out-of-turn', move, turn, legal: legalMoves(game) }
  if (!isLegal(game, recorded)) return { type: 'illegal-move', move, turn, legal: legalMoves(game) }
  try {
    return play(game, recorded)
  } catch (error) {
    if (error instanceof DeckExhausted) return { type: 'deck-exhausted', move }
    throw error
  }
}
