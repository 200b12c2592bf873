import { certain, forecast, resultOf, type Position, type Seat, type Tally } from '@nobunaga/engine'

export type Mood = 'calm' | 'gloat' | 'frown' | 'rage'

function moodAt({ scores, nobunaga }: Tally): Mood {
  const ahead = scores.filter((score) => score > nobunaga).length
  if (ahead === 0) return nobunaga > 0 ? 'gloat' : 'calm'
  if (ahead === scores.length) return 'rage'
  return 2 * ahead >= scores.length ? 'frown' : 'calm'
}

/**
 * His face tells only what the board does: the forecast where it is shown, what the viewer's own
 * cards make certain, and else the scores. So in a battle it never runs ahead of an attack.
 */
export function moodOf(position: Position, counted: boolean, viewer: Seat | null): Mood {
  if (position.phase === 'opening') return 'calm'
  const byScores = moodAt(resultOf(position))
  if (position.phase !== 'preparation') return byScores
  if (counted) return moodAt(forecast(position))
  if (viewer === null || byScores === 'rage') return byScores
  const { least, most } = certain(position, viewer)
  return least > most ? 'frown' : byScores
}
