import type { Path } from 'fontkit'
import { fontFor } from './fonts.ts'
import type { Colour, Point, Sheet } from './sheet.ts'

/** Stands for a run of signs that no font has. */
const OMISSION = '…'
const CURVE_STEPS = 6
const SIGNS = new Intl.Segmenter()

/** A line of text in ems, from the left end of its baseline, with y upwards. */
export interface Lettering {
  readonly outlines: Point[][]
  width: number
}

export async function lettered(text: string): Promise<Lettering> {
  const line: Lettering = { outlines: [], width: 0 }
  let omitting = false
  for (const { segment } of SIGNS.segment(text.normalize())) {
    // A fancy or full-width letter may be had in its plain form.
    const drawn = (await append(line, segment)) || (await append(line, segment.normalize('NFKC')))
    if (!drawn && !omitting) await append(line, OMISSION)
    omitting = !drawn
  }
  return line
}

async function append(line: Lettering, sign: string): Promise<boolean> {
  const font = await fontFor(sign)
  if (!font) return false
  for (const { id, path, advanceWidth } of font.layout(sign).glyphs) {
    // Glyph 0 is the empty box, which a joiner may come to.
    if (id === 0) continue
    line.outlines.push(...outlinesOf(path.scale(1 / font.unitsPerEm).translate(line.width, 0)))
    line.width += advanceWidth / font.unitsPerEm
  }
  return true
}

/** TrueType has only straight lines and quadratic curves. */
function outlinesOf({ commands }: Path): Point[][] {
  const outlines: Point[][] = []
  let outline: Point[] = []
  for (const { command, args } of commands) {
    const [x = 0, y = 0, endX = 0, endY = 0] = args
    if (command === 'moveTo') {
      outline = [[x, y]]
      outlines.push(outline)
    }
    if (command === 'lineTo') outline.push([x, y])
    if (command === 'quadraticCurveTo')
      outline.push(...curve(outline.at(-1) ?? [x, y], [x, y], [endX, endY]))
  }
  return outlines
}

function curve(from: Point, control: Point, to: Point): Point[] {
  return Array.from({ length: CURVE_STEPS }, (_, step) => {
    const t = (step + 1) / CURVE_STEPS
    const along = (axis: 0 | 1): number =>
      (1 - t) ** 2 * from[axis] + 2 * t * (1 - t) * control[axis] + t ** 2 * to[axis]
    return [along(0), along(1)]
  })
}

/** Writes from the left end of the baseline. `size` is the pixels of an em. */
export function write(
  sheet: Sheet,
  { outlines }: Lettering,
  [left, baseline]: Point,
  size: number,
  ink: Colour,
): void {
  const place = ([x, y]: Point): Point => [left + x * size, baseline - y * size]
  sheet.fill(
    outlines.map((outline) => outline.map(place)),
    ink,
  )
}
