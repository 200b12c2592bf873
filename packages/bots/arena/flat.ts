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

/** Flat Monte Carlo: the move that wins most of its playouts, then the one with the best margin. */
export function flatMove(position: Position, playouts: number, Kind: typeof Playout): Move {
  const [root, state] = [new State(position), new State(position)]
  const playout = new Kind(state)
  const random = new Random(root.hash())
  const tried = members(legal(root)).map((move) => {
    let [wins, margins] = [0, 0]
    for (let played = 0; played < playouts; played++) {
      state.copy(root)
      random.shuffle(state.deck)
      play(state, move)
      playout.finish()
      wins += (winners(state) >> root.turn) & 1
      margins += margin(state.points, root.turn)
    }
    return { move, wins, margins }
  })
  return engineMove(root, tried.sort((a, b) => b.wins - a.wins || b.margins - a.margins)[0]!.move)
}
