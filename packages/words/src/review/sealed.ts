import { hasCause, sameRound, sealedKey } from '@nobunaga/engine'
import { stepSentences, type ToldStep } from '../log.ts'
import type { PlayedList, Told } from './told.ts'

/**
 * What its player could not see when move `n` was sealed. Only they know when that was, so others
 * are told what may have been. A sealed attack names its position, so nothing in that was unseen.
 */
export function unseenText(told: Told, n: number): string {
  const { steps, lists } = told
  const { t, paragraph } = told.words
  const list = lists?.find(({ move }) => move === n)
  const { position } = steps[n - 1] as ToldStep
  const { move } = steps[n] as ToldStep
  if (!move || !hasCause(move, 'sealed') || move.type === 'attack') return ''
  const began = steps.findIndex((step) => sameRound(step.position, position))
  const unseen = steps
    .slice((list?.sealedAfter ?? began) + 1, n)
    .filter((step) => step.move?.seat !== move.seat)
  if (unseen.length === 0) return ''
  if (!list) return t('review.sealed.perhaps')
  const picks = paragraph(unseen.flatMap((step) => stepSentences(told, step)))
  return t('review.sealed.unseen', { picks })
}

/** The wishes of a list, best first. Of a battle's, those for the case that came about. */
export function wishesOf({ words, steps }: Told, list: PlayedList): string[] {
  const { position } = steps[list.move - 1] as ToldStep
  const dealt = (steps[0] as ToldStep).position
  return list.moves
    .filter((move) => sealedKey(move) === sealedKey({ ...move, after: position.attacked }))
    .map((move) => words.moveLabel(move, dealt))
}
