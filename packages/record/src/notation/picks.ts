import { forcedMove, legalMoves, moveKey, sameRound, tryMove } from '@nobunaga/engine'
import type { Faction, Game, Move, RecordedMove } from '@nobunaga/engine'
import type { BadRecord } from '../bad-record.ts'
import type { RecordFault } from '../fault.ts'
import type { NotationLine } from './lines.ts'
import { simplify } from './simplify.ts'
import { factionsOf, gameScanner, isName, isOfGame, type GameWord } from './vocabulary.ts'

/** The moves so far, and the game after them. */
export interface Progress {
  readonly game: Game
  readonly moves: readonly RecordedMove[]
}

/** Whether a name stands right before no pick, before every pick, or neither. */
type Naming = 'none' | 'all' | 'mixed'

/** One way to read a line, as far as it has come. */
interface Reading extends Progress {
  readonly at: number
  readonly naming?: Naming
  /** One of the game's words was taken for a name, which holds only where all picks are named. */
  readonly isDoubtful?: boolean
  /** The card that the last move left to Nobunaga. */
  readonly planned?: Faction
}

/**
 * Plays a line's picks, which begin at `from`. A word may be a player or a card, as Mori may, so
 * each rule returns all its readings. If none is left, the fault is that of the one that came furthest.
 */
export function readPicks(
  before: Progress,
  { line, from, isLast }: { line: NotationLine; from: number; isLast: boolean },
  names: readonly string[],
): Progress {
  const source = simplify(line.body)
  const words = gameScanner(source)
  const wordsOrNames = gameScanner(source, names)
  let furthest = { move: 0 } as { move: number; error: BadRecord }

  function refuse({ moves }: Reading, fault: RecordFault, word?: GameWord): [] {
    const move = moves.length + 1
    if (move > furthest.move) furthest = { move, error: line.fault(fault, word, move) }
    return []
  }

  function turnOf({ game }: Reading): { player: string; fits: string[] } {
    const fits = new Set(legalMoves(game).map((move) => spelling(game, move).join('+')))
    return { player: names[game.turn ?? 0] ?? '', fits: [...fits] }
  }

  function picks(reading: Reading): Reading[] {
    if (!sameRound(before.game, reading.game)) return end(reading)
    const word = words.wordAt(reading.at)
    const isNobunaga = reading.game.phase === 'preparation' && word?.meanings.includes('nobunaga')
    const bare = (): Reading[] => (!word || isNobunaga ? end(reading) : choice(reading, 'none'))
    const name = wordsOrNames.wordAt(reading.at)
    if (!name || !isName(name)) return bare()
    // The likelier goes first, so that its fault wins a tie.
    return isOfGame(name)
      ? [...bare(), ...named(reading, name)]
      : [...named(reading, name), ...bare()]
  }

  function named(reading: Reading, name: GameWord): Reading[] {
    if (!name.meanings.includes(reading.game.turn ?? 0))
      return refuse(reading, { type: 'wrong-player', given: name.given, ...turnOf(reading) }, name)
    const isDoubtful = reading.isDoubtful || isOfGame(name)
    const naming = words.wordAt(name.next)?.after === ',' ? 'mixed' : 'all'
    return choice({ ...reading, at: name.next, isDoubtful }, naming)
  }

  function choice(reading: Reading, own: Naming): Reading[] {
    const { game } = reading
    const { player, fits } = turnOf(reading)
    const first = words.wordAt(reading.at)
    if (!first) return refuse(reading, { type: 'line-short', player, fits })
    const isPair = game.phase === 'opening' && first.number === undefined
    const second = isPair ? words.wordAt(first.next) : undefined
    const typed = second ? [first, second] : [first]
    const unclear = typed.find((word) => factionsOf(word).length > 1)
    if (unclear) return refuse(reading, { type: 'ambiguous', given: unclear.given, fits }, unclear)
    const move = legalMoves(game).find((legal) => isSpelt(game, legal, typed))
    const given = typed.map((word) => word.given).join('+')
    if (!move) return refuse(reading, { type: 'unfit-pick', given, player, fits }, first)

    const naming = own === (reading.naming ?? own) ? own : 'mixed'
    if (naming === 'mixed' && reading.isDoubtful) return []
    const made = afterMove(reading, move)
    if (made) return picks({ ...made, naming, at: (second ?? first).next })
    // Nothing is lost where a forced move waits for the cards that follow it.
    if (forcedMove(game)) return end({ ...reading, naming, at: Infinity })
    return refuse(reading, { type: 'market-needed' }, first)
  }

  /** Makes the forced moves that are left out, and checks the card that is left to Nobunaga. */
  function end(reading: Reading): Reading[] {
    let word = words.wordAt(reading.at)
    if (sameRound(before.game, reading.game)) {
      if (isLast && !word && /(?:…|\.\.\.)$/.test(line.body)) return [reading]
      const forced = forcedMove(reading.game)
      const made = forced && afterMove(reading, forced)
      if (made) return end(made)
      if (isLast && (!word || forced)) return [reading]
      return refuse(reading, { type: 'line-short', ...turnOf(reading) }, word)
    }
    if (reading.planned && word?.meanings.includes('nobunaga')) {
      const card = words.wordAt(word.next) ?? word
      if (factionsOf(card).join() !== reading.planned)
        return refuse(reading, { type: 'unfit', given: card.given, fits: [reading.planned] }, card)
      word = words.wordAt(card.next)
    }
    return word ? refuse(reading, { type: 'line-over', given: word.given }, word) : [reading]
  }

  const all = picks({ game: before.game, moves: before.moves, at: from })
  const even = all.filter(({ naming }) => naming !== 'mixed')
  const best = even.length > 0 ? even : all
  if (new Set(best.map(({ moves }) => moves.map(moveKey).join())).size > 1)
    throw line.fault({ type: 'two-readings' })
  if (!best[0]) throw furthest.error
  return best[0]
}

/** Nothing, if the move would turn up cards that the text does not give. */
function afterMove(reading: Reading, move: Move): Reading | undefined {
  const { game, moves } = reading
  const cause = forcedMove(game) && { cause: 'forced' as const }
  const recorded = { seat: game.turn ?? 0, ...move, ...cause }
  const step = tryMove(game, recorded, moves.length + 1)
  if (!('game' in step)) return undefined
  const planned = step.happened.find((one) => one.type === 'card-planned')?.faction
  return { ...reading, game: step.game, moves: [...moves, recorded], planned }
}

function spelling(game: Game, move: Move): readonly string[] {
  if (move.type === 'take-leader') return ['leader']
  return move.type === 'take-pair' ? (game.columns[move.column] ?? []) : [move.faction]
}

/** A column goes by its number from 1, or by its two cards in either order. */
function isSpelt(game: Game, move: Move, words: readonly GameWord[]): boolean {
  if (move.type === 'take-pair' && words[0]?.number === move.column + 1) return true
  const meant = words.map(({ meanings }) => meanings[0])
  return meant.toSorted().join() === spelling(game, move).toSorted().join()
}
