import type { Swing } from '@nobunaga/bots'
import type { Position } from '@nobunaga/engine'
import { ADVICE_FOR, lessonFor } from '@nobunaga/words/review'
import type { Voice } from '../../../board/words/names.ts'
import type { Advice } from '../../learn/advice/pieces.ts'

/** The piece of advice that the reason for a move, made at `position`, bears out. */
export function adviceOn(voice: Voice, swing?: Swing, position?: Position): Advice | undefined {
  if (swing?.type !== 'choice' || !position) return undefined
  const lesson = lessonFor({ voice }, swing, position)
  return lesson && ADVICE_FOR[lesson]
}
