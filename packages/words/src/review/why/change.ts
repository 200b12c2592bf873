import { count, playerAt, type Contender, type Faction, type Seat } from '@nobunaga/engine'
import type { Speaker } from '../../words.ts'
import { cardsOf } from '../moves.ts'
import { tookLeadEarly, type Cause, type Crossroads } from './cause.ts'
import { leaderAt, placeAfter, type Course } from './course.ts'
import { leftOverSentences, pickOf, switchSentences } from './picks.ts'

/** What the good move changes at once, and the steps from there to the cause's faction. */
export function changeSentences(speaker: Speaker, crossroads: Crossroads, cause: Cause): string[] {
  if (crossroads.position.phase === 'battle') return attackSentences(speaker, crossroads, cause)
  const { change, faction } = cause
  const told = change.type === 'turn' || (change.type === 'card' && change.to === 'nobunaga')
  return [
    ...leaderCardSentences(speaker, crossroads, cause),
    ...pickSentences(speaker, crossroads, cause),
    ...(told ? [] : leftOverSentences(speaker, crossroads, faction)),
  ]
}

function attackSentences(speaker: Speaker, crossroads: Crossroads, cause: Cause): string[] {
  const { position, mover, good, bad } = crossroads
  const { t, mention, factionName } = speaker.words
  const name = (who: Contender): string => mention(speaker.voice, who)
  const faction = factionName(cause.faction)
  if (cause.change.type === 'tie' && cardsOf(good.move, position).includes(cause.faction)) {
    const other = name(leaderAt(bad, cause.faction))
    return [t('review.why.lead.now', { faction, name: name(mover), other })]
  }
  if (cause.change.type === 'turn') return turnSentences(speaker, crossroads)
  const next = nextLeader(crossroads)
  const then = leaderAt(good, cause.faction)
  if (next === then)
    return [nextLeadSentence(speaker, crossroads), leadSentence(speaker, crossroads, cause)]
  return [
    t(`review.why.lead.${next === mover ? 'keepsAtFirst' : 'passesOn'}`, {
      next: name(next),
      cards: speaker.words.cardNames(attackedBefore(good, cause.faction)),
      name: name(then),
    }),
    t('review.why.lead.so', {
      faction,
      name: name(then),
      other: name(leaderAt(bad, cause.faction)),
    }),
  ]
}

function nextLeader({ mover, good }: Crossroads): Seat {
  return good.attacks[0]?.nextLeader ?? mover
}

/** Who leads after the good attack. */
export function nextLeadSentence({ words, voice }: Speaker, crossroads: Crossroads): string {
  const next = nextLeader(crossroads)
  return words.t(`review.why.lead.${next === crossroads.mover ? 'keeps' : 'passes'}`, {
    name: words.mention(voice, next),
  })
}

/** Who leads after the battle, and what that does for the subject's next pick. */
export function turnSentences(speaker: Speaker, crossroads: Crossroads): string[] {
  const { t, mention } = speaker.words
  return [
    t('review.why.lead.ends', {
      name: mention(speaker.voice, crossroads.good.end.leader),
      other: mention(speaker.voice, crossroads.bad.end.leader),
    }),
    turnSentence(speaker, crossroads),
  ]
}

/** The factions that are attacked after the course's own move, and before this one. */
function attackedBefore({ move, attacks }: Course, faction: Faction): Faction[] {
  const attacked = attacks.map((attack) => attack.faction)
  return attacked.slice(move.type === 'attack' ? 1 : 0, attacked.indexOf(faction))
}

function leaderCardSentences(speaker: Speaker, crossroads: Crossroads, cause: Cause): string[] {
  const { position, mover, good, bad } = crossroads
  const { t, mention, cardNames } = speaker.words
  const name = mention(speaker.voice, mover)
  if (good.move.type === 'take-leader') {
    const cards = cardNames(pickOf(position, good, mover))
    const more = position.round < position.rounds ? 'early' : 'last'
    return [t(`review.why.leader.${more}`, { name }), t('review.why.leader.free', { name, cards })]
  }
  if (good.table.leader === bad.table.leader || cause.change.type === 'card') return []
  return [
    t('review.why.leader.left', {
      name: mention(speaker.voice, good.table.leader),
      other: mention(speaker.voice, bad.table.leader),
    }),
  ]
}

function pickSentences(speaker: Speaker, crossroads: Crossroads, cause: Cause): string[] {
  const { position, mover, good, bad } = crossroads
  const { t, mention, factionName } = speaker.words
  const { change } = cause
  if (change.type !== 'card') {
    const leaderTold = good.table.leader !== bad.table.leader
    const settled = change.type === 'tie' || good.move.type === 'take-leader'
    if (good.attacks.length === 0 && settled) return []
    const lead = leadSentence(speaker, crossroads, cause)
    return leaderTold ? [lead] : [battleSentence(speaker, crossroads), lead]
  }

  const place = (who: Contender): string =>
    who === 'nobunaga' ? t('review.why.card.plan') : mention(speaker.voice, who)
  const values = {
    faction: factionName(cause.faction),
    to: place(change.to),
    from: place(change.from),
    likely: position.waiting.length === 0 ? '' : t('review.why.likely'),
  }
  if (change.to !== mover) {
    const switcher = change.to === 'nobunaga' ? change.from : change.to
    if (change.from !== mover && switcher !== 'nobunaga')
      return [...switchSentences(speaker, crossroads, switcher), t('review.why.card.goes', values)]
    return [t(`review.why.card.${good.move.type === 'take-leader' ? 'chooses' : 'leaves'}`, values)]
  }
  if (good.move.type === 'take-leader')
    return change.from === 'nobunaga' ? [t('review.why.card.spared')] : []
  const n = count(playerAt(good.table, mover).hand, cause.faction)
  if (bad.move.type === 'take-leader')
    return [t('review.why.card.gives', { ...values, n }), t('review.why.card.gone', values)]
  if (position.phase === 'opening') return [t('review.why.card.gives', { ...values, n })]
  return [t('review.why.card.takes', values)]
}

/** Why the lead takes another way through a battle that begins with the same leader. */
function battleSentence({ words }: Speaker, { position, good, bad }: Crossroads): string {
  const cards = words.cardNames(pickOf(position, good, 'nobunaga'))
  const other = words.cardNames(pickOf(position, bad, 'nobunaga'))
  if (cards === other) return words.t('review.why.lead.scorers')
  return words.t('review.why.lead.planned', { cards, other })
}

/** Who leads when it counts: at the attack on the faction, or in the round after the battle. */
function leadSentence(speaker: Speaker, crossroads: Crossroads, cause: Cause): string {
  const { good, bad } = crossroads
  const { t, mention, factionName, cardNames } = speaker.words
  const name = (who: Contender): string => mention(speaker.voice, who)
  if (cause.change.type === 'turn') return turnSentence(speaker, crossroads)
  const between = attackedBefore(good, cause.faction)
  return t(`review.why.lead.${between.length > 0 ? 'later' : 'next'}`, {
    faction: factionName(cause.faction),
    cards: cardNames(between),
    name: name(leaderAt(good, cause.faction)),
    other: name(leaderAt(bad, cause.faction)),
  })
}

function turnSentence({ words, voice }: Speaker, crossroads: Crossroads): string {
  const { subject, good, bad } = crossroads
  const name = words.mention(voice, subject)
  if (bad.end.leader === subject)
    return words.t(`review.why.lead.${tookLeadEarly(crossroads) ? 'early' : 'offered'}`, {
      name,
      other: words.mention(voice, good.end.leader),
    })
  return words.t('review.why.lead.sooner', {
    name,
    place: placeAfter(good, subject),
    other: placeAfter(bad, subject),
  })
}
