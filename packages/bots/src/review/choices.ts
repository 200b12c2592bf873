import { bestFirst, rounded } from '../judge.ts'
import type { Choice, Outlook } from './facts.ts'
import type { Moment } from './timeline.ts'

/** A mark needs a loss this large, and of this many standard errors. */
const MISTAKE = 0.1
const BLUNDER = 0.25
const ERRORS = 5

export function choiceAt({ step, move, glimpsed, played, expected }: Moment): Choice {
  const moves = step.moves.map((judged) => (judged === glimpsed ? played : judged)).sort(bestFirst)
  const best = moves[0]!
  const loss = rounded(best.win - played.win)
  const error = best === played ? 0 : rounded(Math.hypot(best.error, played.error))
  // Both looks at the move must find the loss, as either may have misjudged the others' replies.
  const sure = Math.min(loss, rounded(best.win - glimpsed.win))
  const marked = sure >= MISTAKE && sure >= ERRORS * error
  return {
    move: step.n + 1,
    seat: move.seat,
    played: played.move,
    cause: move.cause ?? null,
    exact: step.exact,
    alternatives: moves.map((judged) => ({
      ...judged,
      played: judged === played,
      effect: difference(judged, expected),
    })),
    loss,
    error,
    mark: marked ? (sure >= BLUNDER ? 'blunder' : 'mistake') : null,
  }
}

function difference(after: Outlook, before: Outlook): Outlook {
  return {
    chances: after.chances.map((chance, seat) => rounded(chance - before.chances[seat]!)),
    nobunaga: rounded(after.nobunaga - before.nobunaga),
  }
}
