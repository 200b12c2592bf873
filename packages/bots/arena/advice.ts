import type { Move, Setup } from '@nobunaga/engine'
import { chooseMove } from '../src/index.ts'
import { cacheIn, type Cache } from './cache.ts'
import { playGame } from './game.ts'
import { HEEDLESS, type Choose } from './heedless.ts'
import { mean, type Estimate } from './statistics.ts'

export interface AdviceCost {
  readonly name: string
  /** How often `normal` won, and how often the one who ignores the advice did in its place. */
  readonly heeding: Estimate
  readonly ignoring: Estimate
  readonly cost: Estimate
}

/**
 * Each deck is played by `normal` in every seat, and again for each piece of advice with one seat
 * ignoring it. That seat moves on from deck to deck. Without names, every candidate is measured.
 */
export function adviceCosts(
  setups: readonly Setup[],
  names: readonly string[],
  cache: Cache = cacheIn(undefined),
): AdviceCost[] {
  const known = Object.keys(HEEDLESS)
  const unknown = names.find((name) => !known.includes(name))
  if (unknown !== undefined)
    throw new RangeError(`There is no advice "${unknown}". Choose from: ${known.join(', ')}`)
  const tried = names.length > 0 ? names : known

  const decks = setups.map((setup, deck) => {
    const seat = deck % setup.players
    const normal = remembering()
    const wins = (choose: Choose): number => {
      const players = Array.from({ length: setup.players }, () => ({ choose: normal }))
      return Number(playGame(setup, players.with(seat, { choose })).result.winners.includes(seat))
    }
    return cache('advice', [setup, seat, tried], () => ({
      heeding: wins(normal),
      ignoring: tried.map((name) => wins((position) => HEEDLESS[name]!(position, normal))),
    }))
  })
  return tried.map((name, at) => ({
    name,
    heeding: mean(decks.map(({ heeding }) => heeding)),
    ignoring: mean(decks.map(({ ignoring }) => ignoring[at]!)),
    cost: mean(decks.map(({ heeding, ignoring }) => heeding - ignoring[at]!)),
  }))
}

/** A deck's games are alike until the advice first matters, so a position is searched once. */
function remembering(): Choose {
  const moves = new Map<string, Move>()
  return (position) => {
    const key = JSON.stringify(position)
    if (!moves.has(key)) moves.set(key, chooseMove(position, 'normal'))
    return moves.get(key)!
  }
}
