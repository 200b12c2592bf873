import type { Move, Position } from '@nobunaga/engine'
import { bitCount, lowest, members } from '../src/compact/pile.ts'
import { engineMove, legal, play } from '../src/compact/play.ts'
import { margin, winners } from '../src/compact/result.ts'
import { FINISHED, State } from '../src/compact/state.ts'
import { Random } from '../src/random.ts'
import { Playout } from '../src/search/playout.ts'

/** Every legal move is as likely as any other, to the end of the game. */
export class RandomPlayout extends Playout {
  private readonly random = new Random(this.state.hash() + 1)

  override favourite(): number {
    let moves = legal(this.state)
    for (let skip = this.random.below(bitCount(moves)); skip > 0; skip--) moves &= moves - 1
    return lowest(moves)
  }

  override finish(): number {
    while (this.state.phase !== FINISHED) play(this.state, this.favourite())
    return 0
  }
}

/** What a playout's end is worth to a seat. */
type Aim = (end: State, seat: number) => number

const winning: Aim = (end, seat) => (winners(end) >> seat) & 1

/** Wins, with as many friends as can be. Its own win counts as much as a whole table's. */
export const helping: Aim = (end, seat) =>
  winning(end, seat) * (end.players + bitCount(winners(end)))

/** Wins, ahead of as many friends as can be. */
export const outdoing: Aim = (end, seat) => {
  const behind = end.points.subarray(0, end.players).filter((points) => points < end.points[seat]!)
  return winning(end, seat) * (end.players + behind.length)
}

/** Flat Monte Carlo: the move whose playouts are worth most, then the one with the best margin. */
export function flatMove(
  position: Position,
  playouts: number,
  Kind: typeof Playout,
  aim = winning,
): Move {
  const root = new State(position)
  const state = new State(position)
  const playout = new Kind(state)
  const random = new Random(root.hash())
  const tried = members(legal(root)).map((move) => {
    let worth = 0
    let margins = 0
    for (let played = 0; played < playouts; played++) {
      state.copy(root)
      random.shuffle(state.deck)
      play(state, move)
      playout.finish()
      worth += aim(state, root.turn)
      margins += margin(state.points, root.turn)
    }
    return { move, worth, margins }
  })
  return engineMove(root, tried.sort((a, b) => b.worth - a.worth || b.margins - a.margins)[0]!.move)
}
