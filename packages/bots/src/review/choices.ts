import type { Transition } from '@nobunaga/engine'
import { changeOf, doubtOf, NOTABLE, rounded } from '../judge/figures.ts'
import type { Outlook } from '../judge/findings.ts'
import { lossAt, markOf, type Entry, type Moment } from './account.ts'
import type { Choice } from './facts.ts'
import { choiceSwing } from './swings.ts'

/** An inherited move has no entry in the account, and so no mark. */
export function choiceAt(
  moment: Moment,
  account: readonly Entry[],
  outcomes: readonly Transition[],
): Choice {
  const { step, move, played, expected, inherited } = moment
  const entry = account.find((one) => one.moment === moment && one.type === 'choice')
  const { loss, error } = lossAt(moment)
  return {
    move: step.n + 1,
    seat: move.seat,
    played: played.move,
    cause: move.cause ?? null,
    exact: step.exact,
    alternatives: step.moves.map((judged) => ({
      ...judged,
      played: judged === played,
      effect: difference(judged, expected),
    })),
    loss,
    ...doubtOf(error),
    mark: entry ? markOf(entry) : null,
    inherited,
    swings: [...expected.chances.keys()].flatMap((seat) =>
      entry && Math.abs(changeOf(entry, seat)) >= NOTABLE ? choiceSwing(entry, seat, outcomes) : [],
    ),
  }
}

function difference(after: Outlook, before: Outlook): Outlook {
  return {
    chances: after.chances.map((chance, seat) => rounded(chance - before.chances[seat]!)),
    nobunaga: rounded(after.nobunaga - before.nobunaga),
  }
}
