import type { Transition, Seat } from '@nobunaga/engine'
import { changeOf, doubtOf, NOTABLE } from '../judge/figures.ts'
import type { Contrast } from '../judge/findings.ts'
import type { Entry, Moment } from './account.ts'
import type { ChoiceSwing, Swing } from './facts.ts'
import { plannedAfter, reasonsFor } from './reasons.ts'

export function swingOf(entry: Entry, subject: Seat, outcomes: readonly Transition[]): Swing {
  if (entry.type === 'choice') return choiceSwing(entry, subject, outcomes)
  const { before, after } = entry
  const { n, exact } = entry.moment.step
  const { campaign, round, market } = outcomes[n + 1]!.game
  const planned = plannedAfter(outcomes, n + 1)
  const change = { move: n + 1, campaign, before, after, subject, exact }
  return { type: 'cards', ...change, ...doubtOf(entry.errors[subject]!), round, market, planned }
}

export function choiceSwing(
  entry: Entry,
  subject: Seat,
  outcomes: readonly Transition[],
): ChoiceSwing {
  const { moment, before, after } = entry
  const { step, move, played } = moment
  const contrast = contrastFor(moment, subject)
  return {
    type: 'choice',
    move: step.n + 1,
    campaign: outcomes[step.n]!.game.campaign,
    before,
    after,
    exact: step.exact,
    ...doubtOf(entry.errors[subject]!),
    seat: move.seat,
    played: played.move,
    cause: move.cause ?? null,
    ...contrast,
    reasons: reasonsFor(outcomes, step.n, contrast.instead, subject, changeOf(entry, subject) < 0),
  }
}

/** A change that was too small for a contrast is set against the best move. */
function contrastFor({ step }: Moment, subject: Seat): Contrast {
  const stored = step.contrasts?.find((contrast) => contrast.subject === subject)
  return stored ?? { subject, instead: step.moves[0]!.move, differences: [], line: null }
}

/** The three largest entries. Each is about its mover, unless it did far more to someone else. */
export function turningPoints(account: readonly Entry[], outcomes: readonly Transition[]): Swing[] {
  const sizes = (entry: Entry): number[] =>
    entry.before.chances.map((_, seat) => Math.abs(changeOf(entry, seat)))
  const size = (entry: Entry): number => Math.max(...sizes(entry))
  const largest = account
    .filter((entry) => size(entry) >= NOTABLE)
    .toSorted((a, b) => size(b) - size(a))
    .slice(0, 3)
  return account
    .filter((entry) => largest.includes(entry))
    .map((entry) => {
      const { seat } = entry.moment.move
      const lost = -changeOf(entry, seat)
      const own = entry.type === 'choice' && lost >= Math.max(NOTABLE, size(entry) / 2)
      return swingOf(entry, own ? seat : sizes(entry).indexOf(size(entry)), outcomes)
    })
}
