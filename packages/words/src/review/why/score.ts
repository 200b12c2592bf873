import type { Difference } from '@nobunaga/bots'
import { resultOf, scoringPlaces, type Contender } from '@nobunaga/engine'
import type { Speaker } from '../../words.ts'
import { namesOf } from '../told.ts'
import { foesAt, type Cause, type Crossroads } from './cause.ts'
import { isPlanned, leaderAt, paid, ranksIn } from './course.ts'

export type Score = Pick<Difference, 'who' | 'faction' | 'value'>

/** The first score that the sentences name. */
export function scoreOf(crossroads: Crossroads, cause: Cause): Score | undefined {
  const { faction, gain, difference } = cause
  const [who] = paidOtherwise(crossroads, cause)
  if (gain === 0 || who === undefined) return difference
  const { nobunaga, players } = crossroads.position
  const pile = (who === 'nobunaga' ? nobunaga : players[who])?.scored
  return { who, faction, value: pile?.includes(faction) ? 'second' : 'first' }
}

function paidOtherwise(crossroads: Crossroads, { faction }: Cause): Contender[] {
  const { subject, good, bad } = crossroads
  return [subject, ...foesAt(crossroads)].filter(
    (who) => paid(good, faction, who) !== paid(bad, faction, who),
  )
}

/** Who holds how many cards of the cause's faction after the good move, and what that pays. */
export function scoreSentences(speaker: Speaker, crossroads: Crossroads, cause: Cause): string[] {
  const far = cause.change.type === 'turn' || (cause.gain === 0 && cause.difference?.later)
  return [
    ...(far ? [] : standing(speaker, crossroads, cause)),
    cause.gain > 0 ? onTable(speaker, crossroads, cause) : playedOut(speaker, cause),
  ].filter(Boolean)
}

function standing({ words, voice }: Speaker, crossroads: Crossroads, cause: Cause): string[] {
  const { t, listOf, mention, factionName } = words
  const { position, good } = crossroads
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
    counts: listOf(counts, 'unit'),
    places,
  })
  // The tie that counts is for the last place, and its first loser names who won it, and why.
  const level = ranks.filter(({ strength }) => strength === ranks[places]?.strength)
  const tie = planned && ranks[places]?.lostTie && level[1]?.lostTie
  if (!tie) return [cards]
  // Where only the playouts show a gain, the tie is settled by what comes later.
  if (cause.gain === 0) return [cards, t('review.why.tie.open')]
  const changed = leaderAt(good, cause.faction) !== position.leader && cause.change.type === 'card'
  const reason = tie.reason === 'leader' && changed ? 'byThen' : tie.reason
  return [cards, t(`review.why.tie.${reason}`, { name: mention(voice, tie.to) })]
}

function onTable({ words, voice }: Speaker, crossroads: Crossroads, cause: Cause): string {
  const { t, listOf, mention, factionName } = words
  const { good, bad, exact } = crossroads
  const pays = paidOtherwise(crossroads, cause).map((who) =>
    t('review.why.pay', {
      name: mention(voice, who),
      points: paid(good, cause.faction, who),
      other: paid(bad, cause.faction, who),
    }),
  )
  const fought = good.attacks.length > 0 ? 'likely' : 'forecast'
  return t(`review.why.pays.${exact ? 'exact' : fought}`, {
    faction: factionName(cause.faction),
    pays: listOf(pays),
  })
}

function playedOut({ words, voice }: Speaker, { faction, difference }: Cause): string {
  if (!difference) return ''
  return words.t(`review.why.playedOut.${difference.later ? 'later' : 'end'}`, {
    faction: words.factionName(faction),
    name: words.mention(voice, difference.who),
    points: difference.points,
    good: Math.round(10 * difference.instead),
    bad: Math.round(10 * difference.played),
  })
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
