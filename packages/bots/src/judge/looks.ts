import type { Decision } from './decision.ts'
import { ERRORS, MISTAKE, NOTABLE, SURE } from './figures.ts'
import type { Graph } from './graph.ts'
import { JUDGE_WORK } from './judge.ts'

/** Shares of the judge's work: for every move, for those that count, for both sides of a mark. */
export const FIRST_LOOK = 0.03
const SECOND_LOOK = 0.07
const MARK_LOOK = 0.22
/** Then for whatever is still in doubt. */
const FURTHER_LOOKS = [0.45, 0.9]
/** No further look is begun in a stretch that has had this many times the judge's work. */
const MOST = 10

/** A position whose chances all lie nearer than this to 0 or 1 needs no second look. */
const SETTLED = 0.08
/** A loss may yet earn a mark if it is within this many standard errors of one. */
const DOUBT = 1.5
/** No figure of a table should be off by more. Further looks see only to the mover's. */
const WIDE = 0.18

/** Judges the decisions of a stretch, last first, and spends its work where figures are in doubt. */
export function look(graph: Graph, backwards: readonly Decision[], work: number): void {
  // The aims follow the work, so that ten times as much goes to the same places.
  const aim = Math.sqrt(JUDGE_WORK / work) / ERRORS
  const assess = (): void => backwards.forEach((decision) => decision.assess())

  assess()
  for (const share of [SECOND_LOOK, MARK_LOOK, ...FURTHER_LOOKS]) {
    if (share > MARK_LOOK && graph.spent > MOST * work) return
    for (const decision of backwards) {
      if (share === SECOND_LOOK && isOpen(decision)) decision.deepenContenders(share * work)
      if (decision.estimates.length === 1) continue
      const suspect = share <= MARK_LOOK && mayBeMarked(decision)
      if (suspect || isToldInDoubt(decision, aim * SURE)) {
        decision.deepenContenders(share * work)
        decision.deepen(decision.played!, share * work)
      }
      for (const [place, { errors }] of decision.estimates.entries()) {
        const error = share <= MARK_LOOK ? Math.max(...errors) : errors[decision.root.turn]!
        if (error > aim * WIDE) decision.deepen(place, share * work)
      }
    }
    assess()
  }
}

function isOpen({ expected }: Decision): boolean {
  return expected.chances.some((chance) => chance > SETTLED && chance < 1 - SETTLED)
}

/** Such a loss gets more work however sure it seems, as a reply may have been missed. */
function mayBeMarked(decision: Decision): boolean {
  const { change, error } = effectOn(decision, decision.root.turn)
  return -change >= MISTAKE - DOUBT * error
}

function isToldInDoubt(decision: Decision, allowed: number): boolean {
  return decision.expected.chances.some((_, seat) => {
    const { change, error } = effectOn(decision, seat)
    return Math.abs(change) >= NOTABLE && error > allowed
  })
}

/** What the move played did to a seat's chance, and the standard error of that. */
function effectOn(decision: Decision, seat: number): { change: number; error: number } {
  const { expected, estimates } = decision
  const played = estimates[decision.played!]!
  return {
    change: played.chances[seat]! - expected.chances[seat]!,
    error: Math.hypot(expected.errors[seat]!, played.errors[seat]!),
  }
}
