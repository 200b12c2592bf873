import type { Contender, Result } from '@nobunaga/engine'

/** The picture of a result, in pixels. The server draws it, and the app writes the names on it. */
export const PICTURE = { width: 1200, height: 630, barLeft: 250, barWidth: 560 } as const

const ROW_HEIGHT = 80
const MIDDLE = 372

export function picturePath(game: string): string {
  return `/api/games/${game}/picture`
}

/** Best first, and Nobunaga above those who only equal him. `y` is the middle of the row. */
export function pictureRows({
  scores,
  nobunaga,
}: Result): { who: Contender; score: number; y: number }[] {
  return [
    { who: 'nobunaga' as const, score: nobunaga },
    ...scores.map((score, who) => ({ who, score })),
  ]
    .toSorted((a, b) => b.score - a.score)
    .map((row, n) => ({ ...row, y: MIDDLE + (n - scores.length / 2) * ROW_HEIGHT }))
}
