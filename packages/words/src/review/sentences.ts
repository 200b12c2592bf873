import type { ChoiceSwing, Doubt, Review, Swing } from '@nobunaga/bots'
import { hasCause, isByStandIn, type Seat } from '@nobunaga/engine'
import type { ToldStep } from '../log.ts'
import type { Speaker, Voice } from '../words.ts'
import { doubtText, errorOf, isSure } from './doubt.ts'
import { chanceOf, changeOf, NOTABLE, percent, type ChanceChange } from './figures.ts'
import { friendSentences } from './friends.ts'
import { moveWords } from './moves.ts'
import { unseenText } from './sealed.ts'
import { grouped, namesOf, type Told } from './told.ts'
import { whyOf } from './why/why.ts'

/** A market that is no turning point has no error of its own. */
type Figures = ChanceChange & Doubt

export interface Passage {
  /** The move that it tells of, which is also the number of the position after that move. */
  readonly at: number
  /** The verdict in one sentence, which `text` explains. */
  readonly lead?: string
  readonly text: string
  /** The move or market whose reasons it gives. */
  readonly swing: Swing | null
}

/** Its reasons are those of the move's own story, so that both tell the same. */
export function turningPoint(told: Told, review: Pick<Review, 'choices'>, swing: Swing): Passage {
  const explained = (swing.type === 'choice' && mainSwing(told.voice, review, swing.move)) || swing
  const size = (seat: Seat): number => Math.abs(changeOf(swing, seat))
  const seats = [
    ...[explained, swing].flatMap((one) => concerned(told.voice, one, one.subject)),
    // A win that passes from one player to another is told of both.
    ...[...told.voice.seats.keys()].filter((seat) => size(seat) >= size(swing.subject)),
  ]
  const each = [...new Set(seats)]
  // A market has the number of the move before it, which may be a turning point too.
  const sentences =
    explained.type === 'cards'
      ? cardsSentences(told, explained, swing.move, each, 'cardsAfter')
      : swingSentences(told, explained, each)
  return { at: swing.move, text: told.words.paragraph(sentences), swing: explained }
}

/** What happened, what it did to these seats, and why. */
export function swingSentences(told: Told, swing: Swing, seats: readonly Seat[]): string[] {
  if (swing.type === 'cards') return cardsSentences(told, swing, swing.move, seats)
  const unseen = unseenText(told, swing.move)
  return [
    whatHappened(told, swing),
    ...(unseen ? [unseen] : []),
    ...effectsAndReason(told, swing, seats).flat(),
  ]
}

export function whatHappened(told: Told, swing: ChoiceSwing): string {
  const { words, steps } = told
  return words.t('review.swing.choice', {
    name: chooser(told, swing, steps[swing.move]?.move),
    did: moveWords(words, 'did', swing.played, (steps[swing.move - 1] as ToldStep).position),
  })
}

/** The swing to tell of a move: what it did to its player, the reader, or whoever fared worst. */
export function mainSwing(
  voice: Voice,
  review: Pick<Review, 'choices'>,
  move: number,
): ChoiceSwing | undefined {
  const { swings = [] } = review.choices.find((choice) => choice.move === move) ?? {}
  const change = (swing: Swing): number => changeOf(swing, swing.subject)
  return (
    swings.find(({ subject, seat }) => subject === seat) ??
    swings.find(({ subject }) => subject === voice.viewer) ??
    swings.toSorted((a, b) => change(a) - change(b))[0]
  )
}

/** In paragraphs, for a reader who has been told the move: what it did, why, and its lesson. */
export function choiceStory(told: Told, review: Review, move: number): string[] {
  const { voice, words } = told
  const swing = mainSwing(voice, review, move)
  const parts = swing ? effectsAndReason(told, swing, concerned(voice, swing, swing.subject)) : []
  return parts.map(words.paragraph).filter(Boolean)
}

/** What the cards that a move turned up did. */
export function marketStory(told: Told, review: Review, move: number): string | undefined {
  const { alternatives } = review.choices.find((choice) => choice.move === move) ?? {}
  const [last, after] = [move - 1, move].map((at) => review.graph.find(({ n }) => n === at))
  const before = alternatives?.find(({ played }) => played) ?? last
  const turned = told.steps[move]?.happened.some(({ type }) => type === 'round-began')
  if (!turned || !before || !after) return undefined
  const change = { before, after, exact: false }
  const sizes = after.chances.map((_, seat) => Math.abs(changeOf(change, seat)))
  if (Math.max(...sizes) < NOTABLE) return undefined
  const seats = concerned(told.voice, change, sizes.indexOf(Math.max(...sizes)))
  const error = Math.max(
    ...seats.map((seat) => Math.hypot(errorOf(before, seat), errorOf(after, seat))),
  )
  const doubt = { error, unsure: !isSure(error) }
  return told.words.paragraph(cardsSentences(told, { ...change, ...doubt }, move, seats))
}

/** The subject, whoever shared their fate, and the reader if it mattered to them. */
function concerned(voice: Voice, change: ChanceChange, subject: Seat): Seat[] {
  const shared = figuresOf(change, subject)
  const others = [...voice.seats.keys()].filter(
    (seat) =>
      figuresOf(change, seat) === shared ||
      (seat === voice.viewer && Math.abs(changeOf(change, seat)) >= NOTABLE),
  )
  return [...new Set([subject, ...others])]
}

function cardsSentences(
  told: Told,
  change: Figures,
  move: number,
  seats: readonly Seat[],
  form: 'cards' | 'cardsAfter' = 'cards',
): string[] {
  const { t, cardNames } = told.words
  const cards = cardNames((told.steps[move] as ToldStep).position.market)
  return [t(`review.swing.${form}`, { cards, n: move }), changeSentence(told, change, seats)]
}

/** What a move did to others is never left to read as its player's error, nor the reverse. */
function effectsAndReason(told: Told, swing: ChoiceSwing, seats: readonly Seat[]): string[][] {
  const { voice, steps } = told
  const { t, mention } = told.words
  const erred = changeOf(swing, swing.seat) <= -NOTABLE
  const shown = erred ? [...new Set([...seats, swing.seat])] : seats
  const { position } = steps[swing.move - 1] as ToldStep
  const { headline, reason, lesson } = whyOf(told, swing, position)
  const effects = [
    ...(erred ? [] : [t('review.swing.harmless', { name: mention(voice, swing.seat) })]),
    changeSentence(told, swing, shown),
    ...friendSentences(told, swing, shown),
  ]
  return [[...effects, headline], reason, lesson]
}

function changeSentence(speaker: Speaker, change: Figures, seats: readonly Seat[]): string {
  const { t } = speaker.words
  const changes = grouped(seats, (seat) => figuresOf(change, seat)).map((alike) => {
    const from = percent(chanceOf(change.before, alike[0]))
    const to = percent(chanceOf(change.after, alike[0]))
    const way = changeOf(change, alike[0]) < 0 ? 'fell' : 'rose'
    return t(`review.swing.${way}`, { names: namesOf(speaker, alike), from, to })
  })
  const sentence = t(change.exact ? 'review.swing.exact' : 'review.swing.sampled', {
    changes: changes.join(t('review.swing.between')),
  })
  return withDoubt(speaker, sentence, change)
}

export function withDoubt({ words }: Speaker, sentence: string, doubt: Doubt): string {
  return words.paragraph([sentence, doubtText(words, doubt)].filter(Boolean))
}

function figuresOf({ before, after }: ChanceChange, seat: Seat): string {
  return `${percent(chanceOf(before, seat))} ${percent(chanceOf(after, seat))}`
}

function chooser(
  { words, voice }: Speaker,
  { seat, cause }: ChoiceSwing,
  move?: ToldStep['move'],
): string {
  const { t, nameOf } = words
  const name = nameOf(voice, seat)
  const whose = seat === voice.viewer ? 'yours' : 'theirs'
  const made = { ...move, cause: cause ?? undefined }
  if (isByStandIn(made)) return t(`review.swing.standIn.${whose}`, { name })
  return hasCause(made, 'order') ? t(`review.swing.order.${whose}`, { name }) : name
}
