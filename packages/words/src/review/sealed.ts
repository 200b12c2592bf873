import { hasCause, listAt, placesOf, sameMove, sameRound } from '@nobunaga/engine'
import { stepSentences, type ToldStep } from '../log.ts'
import type { PlayedList, Told } from './told.ts'

/**
 * What its player could not see when move `n` was sealed. Only they know when that was, so others
 * are told what may have been. An exception names its position, so nothing in that was unseen.
 */
export function unseenText(told: Told, n: number): string {
  const { steps, lists } = told
  const { t, paragraph } = told.words
  const list = lists?.find(({ move }) => move === n)
  const { position } = steps[n - 1] as ToldStep
  const { move } = steps[n] as ToldStep
  if (!move || !hasCause(move, 'sealed')) return ''
  const played = list && listAt(position, list.moves).find((one) => sameMove(one, move))
  if (played?.after) return ''
  const began = steps.findIndex((step) => sameRound(step.position, position))
  const unseen = steps
    .slice((list?.sealedAfter ?? began) + 1, n)
    .filter((step) => step.move?.seat !== move.seat)
  if (unseen.length === 0) return ''
  if (!list) return t('review.sealed.perhaps')
  const picks = paragraph(unseen.flatMap((step) => stepSentences(told, step)))
  return t('review.sealed.unseen', { picks })
}

/** The choices of a list, best first, without the exceptions for cases that did not come about. */
export function wishesOf({ words, steps }: Told, list: PlayedList): string[] {
  const { position } = steps[list.move - 1] as ToldStep
  const dealt = (steps[0] as ToldStep).position
  return placesOf(dealt, listAt(position, list.moves)).map(([move]) => words.moveLabel(move, dealt))
}
