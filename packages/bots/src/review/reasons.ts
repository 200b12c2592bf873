import { count, previewAttack, scorers } from '@nobunaga/engine'
import type { Attack, Faction, Happening, Move, Transition, Position, Seat } from '@nobunaga/engine'
import type { Reason, ScoreReason } from './facts.ts'

/** What happened from move `n + 1` on. */
function later(outcomes: readonly Transition[], n: number): Happening[] {
  return outcomes.slice(n + 1).flatMap((outcome) => outcome.happened)
}

/** The card that the round in progress after `n` moves left to Nobunaga. */
export function plannedAfter(outcomes: readonly Transition[], n: number): Faction | null {
  return later(outcomes, n).find((happened) => happened.type === 'card-planned')?.faction ?? null
}

/**
 * What playing `instead` after `n` moves would have changed. Only what points the way that the
 * subject's chance went is a reason: `better` tells whether `instead` was better for them.
 */
export function reasonsFor(
  outcomes: readonly Transition[],
  n: number,
  instead: Move,
  subject: Seat,
  better: boolean,
): Reason[] {
  const position = outcomes[n]!.game
  if (instead.type === 'take-card') {
    const { faction } = instead
    const kept = count(position.market, faction) === 1 && plannedAfter(outcomes, n) === faction
    return kept ? [{ type: 'keeps-from-plan', faction }] : []
  }
  if (instead.type !== 'attack') return []

  const attacks = later(outcomes, n).filter((happened) => happened.type === 'attack')
  const supposed = previewAttack(position, instead.faction)
  const real = attacks.find((attack) => attack.faction === instead.faction)
  const scores = real
    ? [...scoredOnlyIn(real, supposed, 'denies'), ...scoredOnlyIn(supposed, real, 'scores')]
    : []
  const to = supposed.nextLeader
  const insteadOf = attacks[0]!.nextLeader
  return [
    ...scores
      .filter((reason) => favours(position, reason, subject) === better)
      .toSorted((a, b) => b.points - a.points),
    ...(to === insteadOf ? [] : [{ type: 'passes-lead', to, insteadOf } as const]),
  ]
}

function scoredOnlyIn(attack: Attack, other: Attack, type: ScoreReason['type']): ScoreReason[] {
  return attack.ranking.flatMap(({ who, scored, points }) =>
    scored && points > 0 && !scorers(other).includes(who)
      ? [{ type, who, faction: attack.faction, value: scored, points }]
      : [],
  )
}

/** `null` where the score is nothing to the subject: another player's, unless they compete. */
function favours(position: Position, { type, who }: ScoreReason, subject: Seat): boolean | null {
  if (who === subject) return type === 'scores'
  return who === 'nobunaga' || position.rules.victory === 'top-general' ? type === 'denies' : null
}
