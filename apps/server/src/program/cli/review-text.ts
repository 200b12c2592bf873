import type { Review } from '@nobunaga/bots'
import { causeOf, moveKey, type Contender, type GameRecord } from '@nobunaga/engine'
import type { Move, Position } from '@nobunaga/engine'
import { clipped, columns, percent, signed } from './columns.ts'
import { nameAt, positionAfter } from './replay.ts'
import { storyOf } from './review-story.ts'
import { t } from './words.ts'

/** A move as a record spells it, and the cards of a column. */
export function moveText(move: Move, position: Position): string {
  const cards = move.type === 'take-pair' && position.columns[move.column]
  return cards ? `${moveKey(move)} (${cards.join(', ')})` : moveKey(move)
}

/** A whole game's review, for a terminal. */
export function reviewText(record: GameRecord, review: Review): string {
  const names = record.players.map(({ name }) => clipped(name))
  const nameOf = (who: Contender): string =>
    who === 'nobunaga' ? t('board.nobunaga') : nameAt(record, who)
  const textAt = (n: number, move: Move): string => moveText(move, positionAfter(record, n - 1))

  const story = storyOf(record, review)
  const moves = record.moves.map((move, n) => {
    const choice = review.choices.find((one) => one.move === n + 1)
    const point = review.graph[n + 1]
    const best = choice?.alternatives[0]
    const mark =
      best &&
      choice.mark &&
      t('terminal.marked', {
        mark: t(`terminal.marks.${choice.mark}`),
        best: textAt(n + 1, best.move),
      })
    const chances = point ? [...point.chances, point.nobunaga].map(percent) : []
    const cause = causeOf(move)
    const how = cause === 'standIn' ? 'stand-in' : cause !== 'hand' && cause
    const notes = [point?.exact && t('terminal.exact'), how, mark].filter(Boolean).join('; ')
    return [String(n + 1), clipped(nameOf(move.seat)), textAt(n + 1, move), ...chances, notes]
  })

  const splits = review.splits.map(({ seat, start, cards, own, orders, others, noise, end }) => {
    const parts = [cards, own, orders, ...others, noise].map((part) => signed(100 * part))
    return [clipped(nameOf(seat)), percent(start), ...parts, percent(end)]
  })

  const indented = (lines: string[]): string => lines.map((line) => `  ${line}`).join('\n')
  const sections = {
    [t('terminal.headings.chances')]: columns([
      [
        t('terminal.columns.move'),
        t('terminal.columns.player'),
        t('terminal.columns.choice'),
        ...names,
        t('board.nobunaga'),
        '',
      ],
      ...moves,
    ]),
    [t('terminal.headings.defeats')]: indented(story.defeats),
    [t('review.turns.title')]: indented(story.turningPoints),
    [t('terminal.headings.marks')]: indented(story.marks),
    [t('terminal.headings.luck')]: columns([
      [
        '',
        t('terminal.columns.deal'),
        t('terminal.columns.cards'),
        t('terminal.columns.own'),
        t('terminal.columns.orders'),
        ...names,
        t('terminal.columns.noise'),
        t('terminal.columns.end'),
      ],
      ...splits,
    ]),
  }
  return Object.entries(sections)
    .flatMap(([title, body]) => (body ? `${title}\n${body}` : []))
    .join('\n\n')
}
