import { hasCause, sameMove, type RecordedMove, type Transition } from '@nobunaga/engine'
import type { JudgedMove, Outlook } from '../judge/findings.ts'
import type { JudgedStep } from './facts.ts'

/** A judged position, and the move that was made there. */
export interface Moment {
  readonly step: JudgedStep
  readonly move: RecordedMove
  readonly played: JudgedMove
  readonly expected: Outlook
  readonly inherited: boolean
}

/** What one choice, or one market, did to the chances. */
export interface Entry {
  readonly type: 'choice' | 'cards'
  readonly moment: Moment
  readonly before: Outlook
  readonly after: Outlook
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
    const expected = outlookOf(step.expected ?? step.moves[0]!)
    return { step, move, played, expected, inherited: n < inherited }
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
    const choice = { type: 'choice', moment, before: moment.expected, after: played } as const
    const next = moments[n + 1]
    return next && turnsUpCards(outcomes[n + 1]!)
      ? [choice, { type: 'cards', moment, before: played, after: next.expected }]
      : [choice]
  })
}

export function turnsUpCards({ happened }: Transition): boolean {
  return happened.some(({ type }) => type === 'round-began')
}

function outlookOf({ chances, nobunaga }: Outlook): Outlook {
  return { chances, nobunaga }
}
