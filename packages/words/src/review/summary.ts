import type { Review, Swing } from '@nobunaga/bots'
import type { Seat } from '@nobunaga/engine'
import type { Speaker } from '../words.ts'
import { chanceOf, changeOf, NOTABLE, partsOf, percent, weightiest } from './figures.ts'
import { friendSentences } from './friends.ts'
import { whatHappened, withDoubt } from './sentences.ts'
import type { Told } from './told.ts'

const MOMENTS = 3

/** The few moves and markets that tell a seat's game, each once, in the order of the game. */
export function momentsFor(review: Review, seat: Seat): Swing[] {
  const size = (swing: Swing): number => Math.abs(changeOf(swing, swing.subject))
  const marks = review.choices
    .filter((choice) => choice.mark && choice.seat === seat)
    .flatMap(({ swings }) => swings.filter(({ subject }) => subject === seat))
    .toSorted((a, b) => size(b) - size(a))
  const blamed = review.defeats.find((defeat) => defeat.seat === seat)?.swing
  const felt = review.turningPoints.filter((swing) => Math.abs(changeOf(swing, seat)) >= NOTABLE)
  const candidates = [...(blamed ? [blamed] : []), ...marks, ...finest(review, seat), ...felt]
  const same = (a: Swing, b: Swing): boolean => a.move === b.move && a.type === b.type
  return candidates
    .filter((swing) => !isUnmarkedSlip(review, swing))
    .filter((swing, at, all) => all.findIndex((other) => same(swing, other)) === at)
    .slice(0, MOMENTS)
    .toSorted((a, b) => a.move - b.move || Number(a.type === 'cards') - Number(b.type === 'cards'))
}

/** The move of a winner's own that did most for them, if one surely did. */
function finest({ choices, defeats }: Review, seat: Seat): Swing[] {
  if (defeats.some((defeat) => defeat.seat === seat)) return []
  return choices
    .flatMap(({ swings }) => swings)
    .filter((swing) => swing.seat === seat && swing.subject === seat)
    .filter((swing) => !swing.unsure && changeOf(swing, seat) > 0)
    .toSorted((a, b) => changeOf(b, seat) - changeOf(a, seat))
    .slice(0, 1)
}

/** A loss that earned no mark is too small or too doubtful to hold against its player. */
function isUnmarkedSlip({ choices }: Review, swing: Swing): boolean {
  if (swing.type === 'cards' || swing.subject !== swing.seat) return false
  if (changeOf(swing, swing.seat) > 0) return false
  return !choices.some(({ move, mark }) => move === swing.move && mark)
}

/** What happened, and what it did. It never hints at the better move, which may yet be asked. */
export function momentText(told: Told, swing: Swing, about: Seat): string {
  const { words, voice } = told
  const { t, nameOf, paragraph } = words
  const seat = followed(about, swing)
  const figures = t(`review.summary.chance.${seat === voice.viewer ? 'yours' : 'theirs'}`, {
    name: nameOf(voice, seat),
    from: percent(chanceOf(swing.before, seat)),
    to: percent(chanceOf(swing.after, seat)),
  })
  const chance = withDoubt(told, figures, swing)
  if (swing.type === 'cards') return paragraph([t('review.summary.market'), chance])
  const gravest = friendSentences(told, swing, [seat], 1)
  return paragraph([whatHappened(told, swing), chance, ...gravest])
}

/** The player whom the summary is about, if it mattered to them. */
function followed(about: Seat, swing: Swing): Seat {
  return Math.abs(changeOf(swing, about)) >= NOTABLE ? about : swing.subject
}

/** Luck or choice, in a sentence: what did most for a seat's result. */
export function luckText({ words, voice }: Speaker, review: Review, seat: Seat): string {
  const { t, nameOf, mention } = words
  const split = review.splits.find((one) => one.seat === seat)
  const defeat = review.defeats.find((one) => one.seat === seat)
  const [most] = split ? weightiest(partsOf(split), defeat) : []
  const name = mention(voice, seat)
  if (!most || most.of === 'noise') return t('review.summary.luck.nothing', { name })
  const way = defeat ? 'cost' : 'helped'
  if (most.of === 'cards') return t(`review.summary.luck.${way}.cards`, { name })
  const by = typeof most.of === 'number' ? most.of : seat
  const whose = by === voice.viewer ? 'yours' : 'theirs'
  const part = t(`review.verdict.${by === seat ? 'own' : 'moves'}.${whose}`, {
    name: nameOf(voice, by),
  })
  return t(`review.summary.luck.${way}.moves`, { part, name })
}
