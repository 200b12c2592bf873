import type { Result } from '@nobunaga/engine'
import { contenders } from '@nobunaga/words/review'
import { nameOf, type Voice } from '../../../board/words/sentences.ts'

/** Everyone's name and points, the highest first. */
export function standings(voice: Voice, { scores, nobunaga }: Result): string[] {
  return contenders(voice.seats)
    .map((who) => ({ who, points: who === 'nobunaga' ? nobunaga : (scores[who] ?? 0) }))
    .toSorted((a, b) => b.points - a.points)
    .map(({ who, points }) => `${nameOf(voice, who)} ${points}`)
}
