import { count, strength } from '@nobunaga/engine'
import { cardsOf } from '../moves.ts'
import type { Cause, Crossroads } from './cause.ts'
import { isPlanned, leaderAt, paid } from './course.ts'

/** Each lesson, and the piece of the advice page that says the same, if one does. */
export const ADVICE_FOR = {
  takeLead: 'leader',
  pickFirst: 'leader',
  leadAndCard: 'leader',
  cardFirst: undefined,
  leadLater: undefined,
  leaveLead: undefined,
  ownTie: 'order',
  rivalTie: undefined,
  wait: undefined,
  pass: 'order',
  route: undefined,
  nextRound: undefined,
  nextLead: undefined,
  leadBack: undefined,
  rounds: undefined,
  inPlan: 'plan',
  ahead: 'tie',
  race: 'count',
  secure: 'count',
  deny: undefined,
  leaveCard: 'count',
  keep: 'starve',
  harmless: 'starve',
  feed: undefined,
  lure: undefined,
  passOn: 'starve',
} as const

export type Lesson = keyof typeof ADVICE_FOR

/** What the mover can learn from the cause of their own loss. */
export function lessonOf(crossroads: Crossroads, cause: Cause): Lesson {
  const { position, mover, good, bad } = crossroads
  const { faction, change } = cause
  if (position.phase === 'battle') return attackLesson(crossroads, cause)
  if (change.type === 'card') return cardLesson(crossroads, cause, change)
  if (good.move.type === 'take-leader') return change.type === 'turn' ? 'pickFirst' : 'takeLead'
  if (change.type === 'turn' && bad.move.type !== 'take-leader') return 'nextRound'
  if (bad.move.type !== 'take-leader') return 'route'
  if (change.type === 'turn') return 'leadLater'
  return leaderAt(good, faction) === mover ? 'route' : 'leaveLead'
}

function attackLesson(crossroads: Crossroads, { faction, change }: Cause): Lesson {
  const { position, good, bad } = crossroads
  if (change.type === 'turn') return turnLesson(crossroads)
  if (cardsOf(good.move, position).includes(faction))
    return paysMover(crossroads, faction) ? 'ownTie' : 'rivalTie'
  return cardsOf(bad.move, position).includes(faction) ? 'wait' : 'pass'
}

/** For an order of attacks that matters by who leads the round after the battle. */
export function turnLesson({ mover, bad }: Crossroads): Lesson {
  return bad.end.leader === mover ? 'leadBack' : 'nextLead'
}

function cardLesson(
  crossroads: Crossroads,
  cause: Cause,
  { to, from }: Extract<Cause['change'], { type: 'card' }>,
): Lesson {
  const { position, mover, good, bad } = crossroads
  const { faction, gain, difference } = cause
  const earns = gain > 0 ? paysMover(crossroads, faction) : difference?.who === mover
  if (to === 'nobunaga' && !earns) return 'harmless'
  if (to === 'nobunaga') return from === mover ? 'feed' : 'lure'
  if (to !== mover) return from === 'nobunaga' ? 'passOn' : 'leaveCard'
  if (good.move.type === 'take-leader') return 'leadAndCard'
  if (bad.move.type === 'take-leader') return 'cardFirst'
  if (gain === 0 && !difference) return 'secure'
  const costsHim = paid(good, faction, 'nobunaga') < paid(bad, faction, 'nobunaga')
  if (from === 'nobunaga' && (costsHim || !earns)) return 'keep'

  const his = count(position.nobunaga.plan, faction)
  const outside = cardsOf(bad.move, position).every((card) => !isPlanned(bad, card))
  if (his > 0 && outside) return 'inPlan'
  const level = his > 0 && strength(bad.table, mover, faction) === his
  if (level && costsHim) return 'ahead'
  const denies = position.rules.victory === 'top-general' && !earns
  return denies && paid(good, faction, from) < paid(bad, faction, from) ? 'deny' : 'race'
}

function paysMover({ mover, good, bad }: Crossroads, faction: Cause['faction']): boolean {
  return paid(good, faction, mover) > paid(bad, faction, mover)
}
