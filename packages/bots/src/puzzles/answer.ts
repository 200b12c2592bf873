import { sameMove, type Move, type Position, type RecordedMove } from '@nobunaga/engine'
import type { Contrast } from '../judge/findings.ts'
import { judge } from '../judge/judge.ts'
import { bestLine, judgeSolved } from '../judge/solved.ts'

export interface Answer {
  readonly correct: boolean
  readonly solution: Move
  /** The move, and best play after it: to the end, or if it wins, to its player's next choice. */
  readonly line: readonly RecordedMove[]
  /** What `solution` does better than a losing move: the one given, or else the nearest miss. */
  readonly why: ({ readonly losing: Move } & Pick<Contrast, 'differences' | 'sequels'>) | null
}

/** Judges a move in a position after the last market, for its player. */
export function answer(position: Position, move: Move): Answer {
  const { seat, moves } = judge(position)
  const correct = moves.some((one) => one.win === 1 && sameMove(one.move, move))
  const losing = correct ? moves.find(({ win }) => win === 0)?.move : move
  const contrast =
    losing && judgeSolved(position, losing).contrasts?.find(({ subject }) => subject === seat)
  const line = bestLine(position, move).moves
  const next = line.findIndex((later, n) => n > 0 && later.seat === seat && !later.cause)
  return {
    correct,
    solution: moves[0]!.move,
    line: correct && next > 0 ? line.slice(0, next) : line,
    why:
      losing && contrast
        ? { losing, differences: contrast.differences, sequels: contrast.sequels }
        : null,
  }
}
