import { resultOf, type Position, type Seat } from '@nobunaga/engine'
import type { PuzzleAnswer } from '@nobunaga/protocol'
import { moveWords, reasonSentences } from '@nobunaga/words/review'
import { nameOf, type Voice } from '../../board/words/names.ts'
import { t, words } from '../../base/words/i18n.ts'

export function task({ rules }: Position): string {
  return t(`puzzles.task.${rules.victory}`)
}

/** Why an answer, given at `position`, wins or loses. */
export function reasons(
  voice: Voice,
  { correct, solution, why }: PuzzleAnswer,
  position: Position,
): string[] {
  if (!why) return []
  const compared = { ...why, subject: position.turn ?? 0, exact: true }
  return [
    correct
      ? t('puzzles.otherLoses', { move: moveWords(words, 'doing', why.losing, position) })
      : t('puzzles.winningMove', { move: moveWords(words, 'named', solution, position) }),
    ...reasonSentences({ words, voice }, compared, position),
  ]
}

/** How the game ended for the solver: against Nobunaga, or the general who beat them. */
export function ending(voice: Voice, seat: Seat, end: Position): string {
  const { scores, nobunaga, winners } = resultOf(end)
  const points = scores[seat] ?? 0
  if (points === nobunaga) return t('puzzles.tied', { points })
  if (points < nobunaga || winners.includes(seat)) return t('puzzles.ended', { points, nobunaga })
  const [top = 0] = winners
  return t('puzzles.outscored', { points, name: nameOf(voice, top), theirs: scores[top] ?? 0 })
}
