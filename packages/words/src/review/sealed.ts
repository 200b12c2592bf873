import { sameRound, sealedKey } from '@nobunaga/engine'
import type { Step } from '../../board/steps.ts'
import { moveLabel, paragraph } from '../../board/words/names.ts'
import { stepSentences } from '../../board/words/sentences.ts'
import { t } from '../../locales/i18n.ts'
import type { PlayedList, Told } from './told.ts'

/**
 * What its player could not see when move `n` was sealed. Only they know when that was, so others
 * are told what may have been. A sealed attack names its position, so nothing in that was unseen.
 */
export function unseenText({ voice, steps, lists }: Told, n: number): string {
  const list = lists?.find(({ move }) => move === n)
  const [{ position }, { move }] = [steps[n - 1] as Step, steps[n] as Step]
  if (!move?.sealed || move.type === 'attack') return ''
  const began = steps.findIndex((step) => sameRound(step.position, position))
  const unseen = steps
    .slice((list?.sealedAfter ?? began) + 1, n)
    .filter((step) => step.move?.seat !== move.seat)
  if (unseen.length === 0) return ''
  if (!list) return t('review.sealed.perhaps')
  const picks = paragraph(unseen.flatMap((step) => stepSentences(voice, step)))
  return t('review.sealed.unseen', { picks })
}

/** The wishes of a list, best first. Of a battle's, those for the case that came about. */
export function wishesOf({ steps }: Told, list: PlayedList): string[] {
  const { position } = steps[list.move - 1] as Step
  const dealt = (steps[0] as Step).position
  return list.moves
    .filter((move) => sealedKey(move) === sealedKey({ ...move, after: position.attacked }))
    .map((move) => moveLabel(move, dealt))
}
