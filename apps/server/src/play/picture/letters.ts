import type { Colour, Point, Sheet } from './sheet.ts'

/** Strokes on a grid 4 wide and 8 high: each pair of digits is a point, and a comma lifts the pen. */
const STROKES: Readonly<Partial<Record<string, string>>> = {
  0: '10 30 41 47 38 18 07 01 10',
  1: '11 20 28,18 38',
  2: '01 10 30 41 43 07 08 48',
  3: '01 10 30 41 43 34 24,34 45 47 38 18 07',
  4: '38 30 06 46',
  5: '40 00 03 33 44 47 38 18 07',
  6: '41 30 10 01 07 18 38 47 45 34 04',
  7: '00 40 18',
  8: '14 03 01 10 30 41 43 34 14 05 07 18 38 47 45 34',
  9: '07 18 38 47 41 30 10 01 03 14 44',
  A: '08 20 48,16 36',
  B: '04 34 43 41 30 00 08 38 47 45 34',
  G: '41 30 10 01 07 18 38 47 44 24',
  N: '08 00 48 40',
  O: '10 30 41 47 38 18 07 01 10',
  U: '00 07 18 38 47 40',
}
const ADVANCE = 6.6

/** Writes figures, or the game's name, around a point. `unit` is an eighth of their height. */
export function write(sheet: Sheet, text: string, [x, y]: Point, unit: number, ink: Colour): void {
  const left = x - ((text.length - 1) * ADVANCE + 4) * (unit / 2)
  for (const [n, letter] of text.split('').entries())
    for (const stroke of STROKES[letter]?.split(',') ?? []) {
      const points = stroke
        .split(' ')
        .map((pair): Point => [
          left + (n * ADVANCE + Number(pair[0])) * unit,
          y + (Number(pair[1]) - 4) * unit,
        ])
      for (const [step, to] of points.entries())
        sheet.line(points[step - 1] ?? to, to, unit * 0.62, ink)
    }
}
