import { count, playerAt, type Cards, type Contender } from '@nobunaga/engine'
import type { Speaker } from '../../words.ts'
import { cardsOf } from '../moves.ts'
import { tookLeadEarly, type Cause, type Crossroads } from './cause.ts'
import { leaderAt, placeAfter, type Course } from './course.ts'

/** What the good move changes at once, and the steps from there to the cause's faction. */
export function changeSentences(speaker: Speaker, crossroads: Crossroads, cause: Cause): string[] {
  if (crossroads.position.phase === 'battle') return attackSentences(speaker, crossroads, cause)
  return [
    ...leaderCardSentences(speaker, crossroads, cause),
    ...pickSentences(speaker, crossroads, cause),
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
  if (cause.change.type === 'turn')
    return [
      t('review.why.lead.ends', { name: name(good.end.leader), other: name(bad.end.leader) }),
      turnSentence(speaker, crossroads),
    ]
  const next = good.attacks[0]?.nextLeader ?? mover
  const passes = t(`review.why.lead.${next === mover ? 'keeps' : 'passes'}`, { name: name(next) })
  return [passes, leadSentence(speaker, crossroads, cause)]
}

function leaderCardSentences(speaker: Speaker, crossroads: Crossroads, cause: Cause): string[] {
  const { position, mover, good, bad } = crossroads
  const { t, mention, cardNames } = speaker.words
  const name = mention(speaker.voice, mover)
  if (good.move.type === 'take-leader') {
    const cards = cardNames(pickOf(good, mover))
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
    if (change.from !== mover)
      return [
        ...switchSentences(speaker, crossroads, change.to === 'nobunaga' ? change.from : change.to),
        t('review.why.card.goes', values),
      ]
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

/** The card that the round brings a player, or Nobunaga. */
function pickOf({ table }: Course, who: Contender): Cards {
  return (who === 'nobunaga' ? table.nobunaga.plan : playerAt(table, who).hand).slice(-1)
}

/** How the good move makes another player pick otherwise. */
function switchSentences(
  { words, voice }: Speaker,
  { position, good, bad }: Crossroads,
  who: Contender,
): string[] {
  if (position.phase === 'opening') return [words.t('review.why.card.shifts')]
  const drops = pickOf(bad, who)
  const taken = cardsOf(good.move, position).some((card) => drops.includes(card))
  return [
    words.t(`review.why.card.${taken ? 'forces' : 'switches'}`, {
      name: words.mention(voice, who),
      picks: words.cardNames(pickOf(good, who)),
      drops: words.cardNames(drops),
    }),
  ]
}

/** Why the lead takes another way through a battle that begins with the same leader. */
function battleSentence({ words }: Speaker, { good, bad }: Crossroads): string {
  const cards = words.cardNames(pickOf(good, 'nobunaga'))
  const other = words.cardNames(pickOf(bad, 'nobunaga'))
  if (cards === other) return words.t('review.why.lead.scorers')
  return words.t('review.why.lead.planned', { cards, other })
}

/** Who leads when it counts: at the attack on the faction, or in the round after the battle. */
function leadSentence(speaker: Speaker, crossroads: Crossroads, cause: Cause): string {
  const { good, bad } = crossroads
  const { t, mention, factionName, cardNames } = speaker.words
  const name = (who: Contender): string => mention(speaker.voice, who)
  if (cause.change.type === 'turn') return turnSentence(speaker, crossroads)
  const attacked = good.attacks.map(({ faction }) => faction)
  const made = good.move.type === 'attack' ? 1 : 0
  const between = attacked.slice(made, attacked.indexOf(cause.faction))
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
