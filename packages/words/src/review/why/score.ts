import type { Difference } from '@nobunaga/bots'
import { playerAt, resultOf, ranking, scoringPlaces, strength } from '@nobunaga/engine'
import type { Contender, Faction, Position } from '@nobunaga/engine'
import type { Speaker } from '../../words.ts'
import { contenders, percent } from '../figures.ts'
import { namesOf } from '../told.ts'
import { foesAt, gainIn, type Cause, type Crossroads } from './cause.ts'
import { isPlanned, leaderAt, paid, ranksIn } from './course.ts'

export type Score = Pick<Difference, 'who' | 'faction' | 'value'>

/** The first score that the sentences name. */
export function scoreOf(crossroads: Crossroads, cause: Cause): Score | undefined {
  const { faction, gain, difference } = cause
  const [who] = paidOtherwise(crossroads, faction)
  if (gain === 0 || who === undefined) return difference
  return { who, faction, value: hasScored(crossroads, who, faction) ? 'second' : 'first' }
}

function hasScored({ position }: Crossroads, who: Contender, faction: Faction): boolean {
  return (who === 'nobunaga' ? position.nobunaga : playerAt(position, who)).scored.includes(faction)
}

/** Those of `among` whom the faction pays otherwise, first where that favours the subject. */
function paidOtherwise(
  crossroads: Crossroads,
  faction: Faction,
  among: readonly Contender[] = foesAt(crossroads),
): Contender[] {
  const { subject, good, bad } = crossroads
  const costs = (who: Contender): number => Number(!favours(crossroads, faction, who))
  return [...new Set([subject, ...among])]
    .filter((who) => paid(good, faction, who) !== paid(bad, faction, who))
    .toSorted((a, b) => costs(a) - costs(b))
}

function favours({ subject, good, bad }: Crossroads, faction: Faction, who: Contender): boolean {
  const paysMore = paid(good, faction, who) > paid(bad, faction, who)
  return paysMore === (who === subject)
}

/** Who holds how many cards of the cause's faction after the good move, and what that pays. */
export function scoreSentences(speaker: Speaker, crossroads: Crossroads, cause: Cause): string[] {
  const { faction, gain, change, difference } = cause
  if (change.type === 'turn')
    return difference ? differenceSentences(speaker, crossroads, difference) : []
  if (gain > 0)
    return [
      ...standing(speaker, crossroads, cause),
      ...paysSentences(speaker, crossroads, faction, foesAt(crossroads)),
    ]
  if (!difference) return standing(speaker, crossroads, cause)
  const table = difference.later ? standingLater : standing
  return [...table(speaker, crossroads, cause), ...playedOut(speaker, crossroads, difference)]
}

/** A score that only the playouts show, and what decides it. */
export function differenceSentences(
  speaker: Speaker,
  crossroads: Crossroads,
  difference: Difference,
): string[] {
  return [way(speaker, difference), ...playedOut(speaker, crossroads, difference)]
}

/** Why another player's loss is the subject's gain. */
function rivalSentences(
  speaker: Speaker,
  crossroads: Crossroads,
  losers: readonly Contender[],
): string[] {
  const foes = foesAt(crossroads)
  const rivals = losers.filter((who) => who !== 'nobunaga').filter((who) => foes.includes(who))
  if (rivals.length === 0) return []
  return [
    speaker.words.t('review.why.rival', { names: namesOf(speaker, rivals), n: rivals.length }),
  ]
}

/** Each one's cards at `table`, best first, and where they differ, their cards at `other`. */
function countsText(
  { words, voice }: Speaker,
  faction: Faction,
  table: Position,
  other: Position,
): string {
  const holders = ranking(table, faction).map(({ who }) => who)
  const counts = [...new Set([...holders, ...contenders(table.players)])].flatMap((who) => {
    const name = words.mention(voice, who)
    const n = strength(table, who, faction)
    const otherwise = strength(other, who, faction)
    if (n !== otherwise) return words.t('review.why.countInstead', { name, n, other: otherwise })
    return n > 0 ? words.t('review.why.count', { name, n }) : []
  })
  return words.listOf(counts, 'unit')
}

/** The cards that are carried towards the second battle. */
function standingLater(speaker: Speaker, { good, bad }: Crossroads, { faction }: Cause): string[] {
  const { t, factionName } = speaker.words
  return [
    t(`review.why.standing.${good.attacks.length > 0 ? 'afterBattle' : 'kept'}`, {
      faction: factionName(faction),
      counts: countsText(speaker, faction, good.end, bad.end),
      places: scoringPlaces(2),
    }),
  ]
}

function standing(speaker: Speaker, crossroads: Crossroads, cause: Cause): string[] {
  const { words, voice } = speaker
  const { t, listOf, mention, factionName } = words
  const { position, good, bad } = crossroads
  const faction = factionName(cause.faction)
  const planned = isPlanned(good, cause.faction)
  if (!planned && cause.gain > 0) return [t('review.why.unplanned', { faction })]

  const ranks = ranksIn(good, cause.faction)
  const places = scoringPlaces(position.campaign)
  const counts = ranks.map(({ who, strength }) =>
    t('review.why.count', { name: mention(voice, who), n: strength }),
  )
  const cards = t(`review.why.standing.${planned ? 'planned' : 'notYet'}`, {
    faction,
    // Where the points follow at once, they show what has changed.
    counts:
      cause.gain > 0
        ? listOf(counts, 'unit')
        : countsText(speaker, cause.faction, good.table, bad.table),
    places,
  })
  // The tie that counts is for the last place, and its first loser names who won it, and why.
  const level = ranks.filter(({ strength }) => strength === ranks[places]?.strength)
  const tie = planned && ranks[places]?.lostTie && level[1]?.lostTie
  if (!tie) return [cards]
  // Where only the playouts show a gain, the tie is settled by what comes later.
  if (cause.gain === 0) {
    const concerned = level.some(({ who }) => who === cause.difference?.who)
    return concerned ? [cards, t('review.why.tie.open')] : [cards]
  }
  const changed = leaderAt(good, cause.faction) !== position.leader && cause.change.type === 'card'
  const reason = tie.reason === 'leader' && changed ? 'byThen' : tie.reason
  return [cards, t(`review.why.tie.${reason}`, { name: mention(voice, tie.to) })]
}

/** What the faction pays the subject and those `among`. A gain is told before its price. */
export function paysSentences(
  speaker: Speaker,
  crossroads: Crossroads,
  faction: Faction,
  among: readonly Contender[],
): string[] {
  const { t, listOf, mention, factionName } = speaker.words
  const { subject, good, bad, exact } = crossroads
  const pay = (who: Contender): string =>
    t('review.why.pay', {
      name: mention(speaker.voice, who),
      points: paid(good, faction, who),
      other: paid(bad, faction, who),
    })
  const all = paidOtherwise(crossroads, faction, among)
  const gains = all.filter((who) => favours(crossroads, faction, who))
  const paysPrice = all.includes(subject) && !gains.includes(subject)
  const price = paysPrice && gainIn(crossroads, faction) > 0
  const fought = good.attacks.length > 0 ? 'likely' : 'forecast'
  return [
    t(`review.why.pays.${exact ? 'exact' : fought}`, {
      faction: factionName(faction),
      pays: listOf(all.filter((who) => !price || who !== subject).map(pay)),
    }),
    ...rivalSentences(speaker, crossroads, gains),
    ...(price ? [t('review.why.price', { pays: pay(subject) })] : []),
  ]
}

/** What the playouts show between the order of the next round and a score. */
function way({ words, voice }: Speaker, difference: Difference): string {
  const { who, faction, through, instead, played } = difference
  const kind = through === 'lead' ? 'tie' : through
  return words.t(`review.why.way.${kind}.${instead > played ? 'more' : 'less'}`, {
    faction: words.factionName(faction),
    name: words.mention(voice, who),
  })
}

function playedOut(speaker: Speaker, crossroads: Crossroads, difference: Difference): string[] {
  const { words, voice } = speaker
  const { who, faction, value, points, instead, played } = difference
  const pays = words.t(`review.why.playedOut.${value}`, {
    faction: words.factionName(faction),
    name: words.mention(voice, who),
    points,
    good: roughly(instead),
    bad: roughly(played),
  })
  const twice = value === 'second' && !hasScored(crossroads, who, faction)
  return [
    ...(twice ? [words.t('review.why.playedOut.twice')] : []),
    pays,
    ...rivalSentences(speaker, crossroads, instead < played ? [who] : []),
  ]
}

/** The playouts are too few for more than tenths. */
function roughly(share: number): string {
  return percent(Math.round(10 * share) / 10)
}

/** How the good move's line ends, against whoever the subject has to beat. */
export function endSentence(speaker: Speaker, { subject, good }: Crossroads): string {
  const { t, mention } = speaker.words
  const { scores, nobunaga, winners } = resultOf({ ...good.end, phase: 'finished' })
  const points = scores[subject] ?? 0
  const name = (who: Contender): string => mention(speaker.voice, who)
  const values = { name: name(subject), points, other: name('nobunaga'), theirs: nobunaga }
  if (good.end.rules.victory === 'beat-nobunaga') return t('review.why.end.won', values)
  if (winners.length > 1)
    return t('review.why.end.shared', { names: namesOf(speaker, winners), points, nobunaga })
  const theirs = Math.max(nobunaga, ...scores.toSpliced(subject, 1))
  const second = theirs === nobunaga ? 'nobunaga' : scores.indexOf(theirs)
  return t('review.why.end.won', { ...values, other: name(second), theirs })
}
