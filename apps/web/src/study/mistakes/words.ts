import { sameMove, type Move, type Position } from '@nobunaga/engine'
import type { Mistake, Retry } from '@nobunaga/protocol'
import type { Values } from '@nobunaga/words'
import { chanceOf, moveWords, percent, whyOf } from '@nobunaga/words/review'
import type { Voice } from '../../board/words/names.ts'
import { language, t, words } from '../../base/words/i18n.ts'

export interface Tried extends Retry {
  /** `null` for giving up. */
  readonly move: Move | null
}

/** An import's instant is not when it was played. */
export function gameText({ endedAt, imported }: Pick<Mistake, 'endedAt' | 'imported'>): string {
  const date = new Date(endedAt).toLocaleDateString(language.value, { dateStyle: 'medium' })
  return t(imported ? 'mistakes.imported' : 'mistakes.played', { date })
}

/** It gives nothing away, as the player may try another move. */
export function missText({ swing }: Retry, move: Move, position: Position): string {
  const key = sameMove(move, swing.played) ? 'mistakes.same' : 'mistakes.missed'
  return t(key, { move: moveWords(words, 'doing', move, position) })
}

/** The good move, the review's own reasons for it, and what the game's move cost. */
export function answerSentences(voice: Voice, tried: Tried, position: Position): string[] {
  const { found, move, win, best, swing } = tried
  const figures = (one: Move, chance: number): Values<'mistakes.best'> => ({
    move: moveWords(words, 'doing', one, position),
    chance: percent(chance),
  })
  const other = found && move && !sameMove(move, best.move)
  const { headline, reason, lesson } = whyOf({ words, voice }, swing, position)
  const named = !other && sameMove(best.move, swing.instead)
  return [
    other
      ? t('mistakes.asGood', figures(move, win ?? 0))
      : t(found ? 'mistakes.found' : 'mistakes.best', figures(best.move, best.win)),
    ...(named ? [] : [headline]),
    ...reason,
    t('mistakes.inGame', {
      did: moveWords(words, 'did', swing.played, position),
      chance: percent(chanceOf(swing.after, swing.seat)),
    }),
    ...lesson,
  ]
}

export function returnText({ dueOn }: Retry, today: string): string[] {
  const days = dueOn ? (Date.parse(dueOn) - Date.parse(today)) / 86_400_000 : 0
  return days > 0 ? [t('mistakes.comesBack', { n: days })] : []
}
