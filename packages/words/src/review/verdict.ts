import type { Defeat, Review } from '@nobunaga/bots'
import type { Speaker } from '../words.ts'
import { percent } from './figures.ts'
import { swingSentences, type Passage } from './sentences.ts'
import { grouped, namesOf, type Told } from './told.ts'

type Group = readonly [Defeat, ...Defeat[]]

/** How each loser's game was lost, the reader's first. Those who lost it together share a passage. */
export function defeats(told: Told, review: Pick<Review, 'defeats' | 'inherited'>): Passage[] {
  const { voice } = told
  // A passage gives the reasons of its first loser.
  const rank = ({ seat, blame }: Defeat): number =>
    seat === voice.viewer ? 2 : Number(seat === blame)
  const all = review.defeats.toSorted((a, b) => rank(b) - rank(a))
  const keyOf = ({ blame, swing, decisive }: Defeat): string =>
    `${blame} ${swing?.move} ${decisive}`

  return grouped(all, keyOf).map((group) => {
    const [{ swing, decisive, hopelessFrom }] = group
    const seats = group.map(({ seat }) => seat)
    const text = [
      ...(swing ? swingSentences(told, swing, seats) : []),
      ...(decisive ? [] : aftermath(told, group, review.inherited)),
    ]
    return {
      at: swing?.move ?? hopelessFrom,
      lead: lead(told, group),
      text: told.words.paragraph(text),
      swing,
    }
  })
}

function lead(speaker: Speaker, group: Group): string {
  const { voice } = speaker
  const { t, mention, nameOf } = speaker.words
  const [{ blame, swing, decisive }] = group
  const seats = group.map(({ seat }) => seat)
  const names = namesOf(speaker, seats)
  if (blame === null) return t('review.verdict.nothing', { names })

  if (swing && decisive) {
    const n = swing.move
    if (blame !== 'cards' && !seats.includes(blame))
      return t('review.verdict.lost.other', { names, n, name: mention(voice, blame) })
    return t(`review.verdict.lost.${swing.type}`, { names: namesOf(speaker, seats, true), n })
  }
  const whose = blame === voice.viewer ? 'yours' : 'theirs'
  const kind = seats.length === 1 && seats[0] === blame ? 'own' : 'moves'
  const part =
    blame === 'cards'
      ? t('review.luck.cards')
      : t(`review.verdict.${kind}.${whose}`, { name: nameOf(voice, blame) })
  if (!swing) return t('review.verdict.most.slow', { part, names })
  return t(`review.verdict.most.${swing.type}`, { part, names, n: swing.move })
}

/** Where the graph went from there. */
function aftermath(speaker: Speaker, group: Group, inherited: number): string[] {
  const { t } = speaker.words
  const keyOf = ({ rebound, hopelessFrom }: Defeat): string =>
    `${rebound?.n} ${rebound && percent(rebound.chance)} ${Math.max(hopelessFrom, inherited)}`
  return grouped(group, keyOf).map((alike) => {
    const [{ rebound, swing, hopelessFrom: n }] = alike
    const seats = alike.map(({ seat }) => seat)
    const names = namesOf(speaker, seats)
    if (rebound) {
      const peak = { peak: rebound.n, chance: percent(rebound.chance) }
      return t('review.verdict.rebound', { names, n, ...peak })
    }
    // The move's own figure is above 5%, and the market after it has the same number.
    if (swing?.move === n) return t('review.verdict.market', { names })
    const from = n > inherited ? 'hopeless' : inherited > 0 ? 'forked' : 'dealt'
    return t(`review.verdict.${from}`, { names, n })
  })
}
