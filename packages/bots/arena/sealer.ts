import { isSolvable, candidates, firstSealed, hasTurnLeft, legalMoves } from '@nobunaga/engine'
import { moveKey, sameRound, withinRound } from '@nobunaga/engine'
import type { Move, Position, Seat } from '@nobunaga/engine'
import { members } from '../src/compact/pile.ts'
import { engineMove, legal } from '../src/compact/play.ts'
import { State } from '../src/compact/state.ts'
import { chooseMove, judge } from '../src/index.ts'
import { Random } from '../src/random.ts'
import { Playout } from '../src/search/playout.ts'
import type { Player } from './game.ts'

/** How many ways of the round a list is made for. */
const GUESSES = 40

/** A choice that the seat may meet, with what each of its moves loses against the best. */
interface Guess {
  readonly position: Position
  readonly losses: ReadonlyMap<string, number>
  /** The later pick, if it takes the leader card here. */
  readonly later?: Guess
}

/**
 * Seals its picks as each round begins, before anyone has picked. Its attacks are those of
 * `normal`, so that the cost of the picks is measured alone.
 */
export function sealer(): Player {
  let began: Position | undefined
  let list: Move[] = []
  return {
    watch(position, seat) {
      if (began && sameRound(began, position)) return
      began = position
      list = position.phase === 'battle' ? [] : listFor(position, seat)
    },
    choose: (position) => firstSealed(position, list) ?? chooseMove(position, 'normal'),
  }
}

/** Takes each move out in turn, and puts it back at the place where the list loses least. */
function listFor(start: Position, seat: Seat): Move[] {
  const guess = guesser(seat)
  const guesses = Array.from({ length: GUESSES }, () => guess(start, ''))
  const cost = (list: Move[]): number => guesses.reduce((sum, one) => sum + lossOf(one, list), 0)
  let best: Move[] = candidates(start, seat)
  for (const move of [...best, ...best]) {
    const others = best.filter((other) => other !== move)
    const lists = best.map((_, place) => others.toSpliced(place, 0, move))
    const costs = lists.map(cost)
    best = lists[costs.indexOf(Math.min(...costs))]!
  }
  return best
}

function lossOf(guess: Guess | undefined, list: Move[]): number {
  const move = guess && firstSealed(guess.position, list)
  if (!move) return 0
  const later = move.type === 'take-leader' ? lossOf(guess.later, list) : 0
  return guess.losses.get(moveKey(move))! + later
}

/** It does not know its rivals: each picks by instinct, or one time in four at random. */
function guesser(seat: Seat): (position: Position, line: string) => Guess | undefined {
  const random = new Random(seat)
  const known = new Map<string, Guess['losses']>()
  return function guess(position, line) {
    if (position.turn === null || !hasTurnLeft(position, seat)) return undefined
    const moves = legalMoves(position)
    const after = (move: Move): Guess | undefined =>
      guess(withinRound(position, move), line + moveKey(move))
    if (position.turn !== seat) {
      const state = new State(position)
      if (random.below(4) > 0) return after(engineMove(state, new Playout(state).favourite()))
      return after(moves[random.below(moves.length)]!)
    }
    const losses = known.get(line) ?? lossesAt(position)
    known.set(line, losses)
    const later = position.leaderCardInMarket ? after({ type: 'take-leader' }) : undefined
    return { position, losses, later }
  }
}

/** By what `normal` goes by: the solution where there is one, and else its instinct. */
function lossesAt(position: Position): Map<string, number> {
  const state = new State(position)
  const { instinct } = new Playout(state)
  const values: [Move, number][] = isSolvable(position)
    ? judge(position).moves.map(({ move, win, margin }) => [move, 100 * win + margin])
    : members(legal(state)).map((move) => [engineMove(state, move), instinct.appeal(move)])
  const best = Math.max(...values.map(([, value]) => value))
  return new Map(values.map(([move, value]) => [moveKey(move), best - value]))
}
