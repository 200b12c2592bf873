import type { Position } from '@nobunaga/engine'
import { members } from '../compact/pile.ts'
import { legal, play } from '../compact/play.ts'
import { margin, winners } from '../compact/result.ts'
import { PREPARATION, State } from '../compact/state.ts'
import { SecondBattle } from './second-battle.ts'

export interface Solved {
  readonly move: number
  /** Every contender's final points. */
  readonly points: Int32Array
}

/** Every move with the end that best play gives it, best first. Equals keep the table's order. */
export function solve(position: Position): Solved[] {
  const levels = Array.from({ length: position.players.length + 2 }, () => new State(position))
  const battles = levels.map((state) => new SecondBattle(state))

  function solveAt(depth: number): Solved[] {
    const state = levels[depth]!
    const next = levels[depth + 1]!
    const worth = ({ points }: Solved): number =>
      1024 * ((winners(state, points) >> state.turn) & 1) + margin(points, state.turn)
    return members(legal(state))
      .map((move) => {
        next.copy(state)
        play(next, move)
        if (next.phase === PREPARATION) return { move, points: solveAt(depth + 1)[0]!.points }
        battles[depth + 1]!.finish()
        return { move, points: next.points.slice() }
      })
      .sort((a, b) => worth(b) - worth(a))
  }
  return solveAt(0)
}
