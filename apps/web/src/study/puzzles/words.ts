import type { Difference } from '@nobunaga/bots'
import { resultOf, type Position, type Seat } from '@nobunaga/engine'
import type { PuzzleAnswer } from '@nobunaga/protocol'
import { clause, moveWords } from '@nobunaga/words/review'
import { nameOf, type Voice } from '../../board/words/names.ts'
import { t, words } from '../../base/words/i18n.ts'

export function task({ rules }: Position): string {
  return t(`puzzles.task.${rules.victory}`)
}

/** The same difference, as seen from the other move. */
function reversed({ instead, played, through, ...same }: Difference): Difference {
  return {
    ...same,
    instead: played,
    played: instead,
    through: through === 'lead' ? 'tie' : through,
  }
}

/** Why an answer, given at `position`, wins or loses. */
export function reasons(
  voice: Voice,
  { correct, why }: PuzzleAnswer,
  position: Position,
): string[] {
  const about = { subject: position.turn ?? 0, exact: true }
  return (why?.differences ?? []).map((difference, n, all) => {
    const again = n > 0 && difference.faction === all[0]?.faction
    const reason = clause(
      { words, voice },
      about,
      correct ? reversed(difference) : difference,
      again,
    )
    if (n > 0 || !why) return t('review.why.second', { clause: reason })
    const move = moveWords(words, 'doing', why.losing, position)
    return t(correct ? 'puzzles.otherLoses' : 'puzzles.winningMove', { move, clause: reason })
  })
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
