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
  C: '41 30 10 01 07 18 38 47',
  D: '00 08 28 46 42 20 00',
  E: '40 00 08 48,04 34',
  F: '40 00 08,04 34',
  G: '41 30 10 01 07 18 38 47 44 24',
  H: '00 08,40 48,04 44',
  I: '10 30,20 28,18 38',
  J: '40 47 38 18 07',
  K: '00 08,40 05,14 48',
  L: '00 08 48',
  M: '08 00 25 40 48',
  N: '08 00 48 40',
  O: '10 30 41 47 38 18 07 01 10',
  P: '08 00 30 41 43 34 04',
  Q: '10 30 41 47 38 18 07 01 10,26 48',
  R: '08 00 30 41 43 34 04,24 48',
  S: '41 30 10 01 03 14 34 45 47 38 18 07',
  T: '00 40,20 28',
  U: '00 07 18 38 47 40',
  V: '00 28 40',
  W: '00 08 24 48 40',
  X: '00 48,40 08',
  Y: '00 24 40,24 28',
  Z: '00 40 08 48',
  ' ': '',
  '-': '14 34',
  _: '08 48',
  '.': '28',
  "'": '20 22',
}
const ADVANCE = 6.6

/** A name in capitals without their accents, or nothing where one of its signs has no strokes. */
export function lettered(name: string): string {
  const capitals = name.toUpperCase().normalize('NFKD').replace(/\p{M}/gu, '')
  return capitals.split('').every((sign) => sign in STROKES) ? capitals : ''
}

/** In units. */
export function widthOf(text: string): number {
  return (text.length - 1) * ADVANCE + 4
}

/** Writes around a point. `unit` is an eighth of their height. */
export function write(sheet: Sheet, text: string, [x, y]: Point, unit: number, ink: Colour): void {
  const left = x - widthOf(text) * (unit / 2)
  for (const [n, letter] of text.split('').entries())
    for (const stroke of STROKES[letter]?.match(/[^,]+/g) ?? []) {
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
