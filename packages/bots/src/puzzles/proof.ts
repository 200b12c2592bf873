import type { Move, Position } from '@nobunaga/engine'
import { members } from '../compact/pile.ts'
import { engineMove, legal, play } from '../compact/play.ts'
import { margin, winners } from '../compact/result.ts'
import { FINISHED, State } from '../compact/state.ts'

export interface Proof {
  readonly solution: Move
  /** How many positions it took. */
  readonly size: number
}

/** Every contender's final points. */
type End = Int32Array

/** More moves than the last round and a battle can have. */
const DEPTH = 16

/**
 * The one move that wins while every other loses, when each player seeks their own win and then
 * their margin, however they choose between equals. `null` if there is none, or beyond `most` positions.
 */
export function prove(position: Position, most: number): Proof | null {
  const levels = Array.from({ length: DEPTH }, () => new State(position))
  const root = levels[0]!
  let size = 0
  const wins = (end: End, seat: number): boolean => ((winners(root, end) >> seat) & 1) === 1

  function endsByMove(depth: number): End[][] {
    const state = levels[depth]!
    const next = levels[depth + 1]!
    return members(legal(state)).map((move) => {
      next.copy(state)
      play(next, move)
      return ++size > most || next.phase === FINISHED ? [next.points.slice()] : ends(depth + 1)
    })
  }

  /** An end can come about unless some other move is certain to give the mover more. */
  function ends(depth: number): End[] {
    const seat = levels[depth]!.turn
    const worth = (end: End): number => (wins(end, seat) ? 1024 : 0) + margin(end, seat)
    const byMove = endsByMove(depth)
    const certain = Math.max(...byMove.map((ends) => Math.min(...ends.map(worth))))
    const possible = byMove.flat().filter((end) => worth(end) >= certain)
    return [...new Map(possible.map((end) => [end.join(), end])).values()]
  }

  const byMove = endsByMove(0)
  const [hopeful, ...others] = byMove.filter((ends) => ends.some((end) => wins(end, root.turn)))
  if (size > most || others.length > 0 || !hopeful?.every((end) => wins(end, root.turn)))
    return null
  return { solution: engineMove(root, members(legal(root))[byMove.indexOf(hopeful)]!), size }
}
