import { hasCause, sameMove, type RecordedMove, type Transition } from '@nobunaga/engine'
import { BLUNDER, changeOf, errorBetween, ERRORS, MISTAKE, rounded } from '../judge/figures.ts'
import type { JudgedMove, Measured, Outlook } from '../judge/findings.ts'
import type { Choice, JudgedStep } from './facts.ts'

/** A judged position, and the move that was made there. */
export interface Moment {
  readonly step: JudgedStep
  readonly move: RecordedMove
  readonly played: JudgedMove
  readonly expected: Outlook
  /** The same with its errors. */
  readonly measured: Measured
  readonly inherited: boolean
}

/** What one choice, or one market, did to the chances. */
export interface Entry {
  readonly type: 'choice' | 'cards'
  readonly moment: Moment
  readonly before: Outlook
  readonly after: Outlook
  /** The standard error of each seat's change. */
  readonly errors: readonly number[]
}

/** One for each move. It is empty where the position has not been judged yet. */
export function momentsOf(
  moves: readonly RecordedMove[],
  steps: readonly JudgedStep[],
  inherited: number,
): (Moment | undefined)[] {
  const byPosition = new Map(steps.map((step) => [step.n, step]))
  return moves.map((recorded, n) => {
    // A sealed move is its player's own choice.
    const move = hasCause(recorded, 'sealed') ? { ...recorded, cause: undefined } : recorded
    const step = byPosition.get(n)
    const played = step?.moves.find((judged) => sameMove(judged.move, move))
    if (!step || !played) return undefined
    const measured = step.expected ?? step.moves[0]!
    return { step, move, played, expected: outlookOf(measured), measured, inherited: n < inherited }
  })
}

/**
 * The one account of a game, from which its marks, turning points, splits and verdicts are read.
 * A move that turns up cards has two entries: the choice, and then the cards.
 */
export function accountOf(
  moments: readonly (Moment | undefined)[],
  outcomes: readonly Transition[],
): Entry[] {
  return moments.flatMap((moment, n): Entry[] => {
    if (!moment || moment.inherited) return []
    const played = outlookOf(moment.played)
    const errorsTo = (other: Measured): number[] =>
      played.chances.map((_, seat) => errorBetween(moment.played, other, seat))
    const choice: Entry = {
      type: 'choice',
      moment,
      before: moment.expected,
      after: played,
      errors: errorsTo(moment.measured).with(moment.move.seat, lossAt(moment).error),
    }
    const next = moments[n + 1]
    if (!next || !turnsUpCards(outcomes[n + 1]!)) return [choice]
    const errors = errorsTo(next.measured)
    return [choice, { type: 'cards', moment, before: played, after: next.expected, errors }]
  })
}

/** What the move played gave up beside the best, and the standard error of that. */
export function lossAt({ step, move, played }: Moment): { loss: number; error: number } {
  const best = step.moves[0]!
  return { loss: rounded(best.win - played.win), error: errorBetween(best, played, move.seat) }
}

/** A choice is marked if it cost its player much, and sampling does not explain that. */
export function markOf(entry: Entry): Choice['mark'] {
  const { loss, error } = lossAt(entry.moment)
  const fall = -changeOf(entry, entry.moment.move.seat)
  if (fall < MISTAKE || loss < ERRORS * error) return null
  return fall >= BLUNDER ? 'blunder' : 'mistake'
}

export function turnsUpCards({ happened }: Transition): boolean {
  return happened.some(({ type }) => type === 'round-began')
}

function outlookOf({ chances, nobunaga }: Outlook): Outlook {
  return { chances, nobunaga }
}
