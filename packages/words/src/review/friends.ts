import type { ChoiceSwing } from '@nobunaga/bots'
import type { Seat } from '@nobunaga/engine'
import { chanceOf, changeOf } from './figures.ts'
import { namesOf, type Told } from './told.ts'

/** A smaller change is not worth naming a player for. */
const FELT = 0.1
/** A fall that leaves less than this sinks a player. */
const SUNK = 0.1
const FATES = ['sank', 'hurt', 'helped'] as const

/**
 * Whom else a move helped or harmed, besides the seats whose figures are `shown`: one sentence
 * of the `most` gravest fates, or none.
 */
export function friendSentences(
  told: Told,
  swing: ChoiceSwing,
  shown: readonly Seat[],
  most: number = FATES.length,
): string[] {
  const { t } = told.words
  const others = [...told.voice.seats.keys()].filter(
    (seat) => seat !== swing.seat && !shown.includes(seat),
  )
  const fates = FATES.flatMap((fate) => {
    const seats = others.filter((seat) => fateOf(swing, seat) === fate)
    if (seats.length === 0) return []
    return t(`review.swing.friends.${fate}`, { names: namesOf(told, seats) })
  })
  if (fates.length === 0) return []
  const joined = fates.slice(0, most).join(t('review.swing.friends.between'))
  return [t('review.swing.friends.all', { fates: joined })]
}

function fateOf(swing: ChoiceSwing, seat: Seat): (typeof FATES)[number] | undefined {
  const change = changeOf(swing, seat)
  if (Math.abs(change) < FELT) return undefined
  if (change > 0) return 'helped'
  return chanceOf(swing.after, seat) < SUNK ? 'sank' : 'hurt'
}
