import { isSolvable, type Move, type Position } from '@nobunaga/engine'
import type { Bits } from '../compact/pile.ts'
import { engineMove, legal } from '../compact/play.ts'
import { State } from '../compact/state.ts'
import { solve } from './exact.ts'
import { Tree, type Tuning } from './tree.ts'

/** The search stops early once its favourite can no longer be overtaken. It looks this many times. */
const LOOKS = 20

/** `among` narrows this one choice, and must hold a legal move. */
export function bestMove(
  position: Position,
  work: number,
  tuning?: Tuning,
  among: Bits = ~0,
): Move {
  if (isSolvable(position)) {
    const best = solve(position).find(({ move }) => (among >> move) & 1)!
    return engineMove(new State(position), best.move)
  }
  const tree = new Tree(position, work, tuning)
  const moves = legal(tree.root) & among
  for (let look = 1, playouts = 0; ; look++) {
    for (; tree.spent < (work * look) / LOOKS; playouts++) {
      tree.shuffle()
      tree.grow(moves)
    }
    const visits = tree.rootVisits()
    const [most = 0, next = 0] = visits.toSorted((a, b) => b - a)
    const playoutsLeft = (playouts * (LOOKS - look)) / look
    if (most - next >= playoutsLeft) return engineMove(tree.root, visits.indexOf(most))
  }
}
