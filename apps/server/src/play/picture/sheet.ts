import { promisify } from 'node:util'
import { crc32, deflate } from 'node:zlib'

/** As `0xrrggbb`. */
export type Colour = number
export type Point = readonly [x: number, y: number]

interface Crossing {
  readonly x: number
  readonly direction: number
}

/** How many times a line of pixels is scanned for what an outline covers. */
const SCANS = 5
const SIGNATURE = Buffer.from('89504e470d0a1a0a', 'hex')
const EIGHT_BIT_RGB = [8, 2, 0, 0, 0]

/** Pixels to draw on, laid out as in a PNG: each line begins with its filter, which is none. */
export class Sheet {
  readonly #width: number
  readonly #height: number
  readonly #lines: Buffer

  constructor(width: number, height: number, ground: Colour) {
    this.#width = width
    this.#height = height
    const pixels = Buffer.alloc(width * 3, ground.toString(16).padStart(6, '0'), 'hex')
    const line = Buffer.concat([Buffer.alloc(1), pixels])
    this.#lines = Buffer.alloc(line.length * height, line)
  }

  disc(centre: Point, radius: number, colour: Colour): void {
    this.line(centre, centre, radius, colour)
  }

  /** Fills all that is within `radius` of the line, with a smooth edge. */
  line([x1, y1]: Point, [x2, y2]: Point, radius: number, colour: Colour): void {
    const dx = x2 - x1
    const dy = y2 - y1
    const squared = dx * dx + dy * dy || 1
    const left = Math.max(0, Math.floor(Math.min(x1, x2) - radius))
    const right = Math.min(this.#width - 1, Math.max(x1, x2) + radius)
    const bottom = Math.min(this.#height - 1, Math.max(y1, y2) + radius)
    for (let y = Math.max(0, Math.floor(Math.min(y1, y2) - radius)); y <= bottom; y++)
      for (let x = left; x <= right; x++) {
        const along = Math.max(0, Math.min(1, ((x - x1) * dx + (y - y1) * dy) / squared))
        const distance = Math.sqrt((x - x1 - along * dx) ** 2 + (y - y1 - along * dy) ** 2)
        const cover = Math.min(1, radius + 0.5 - distance)
        if (cover > 0) this.#blend(x, y, colour, cover)
      }
  }

  /** Fills what the outlines wind around, with a smooth edge. */
  fill(outlines: readonly (readonly Point[])[], colour: Colour): void {
    const covers = new Map<number, Float32Array>()
    for (const [scan, crossings] of crossingsOf(outlines)) {
      const y = Math.floor(scan / SCANS)
      const cover = covers.get(y) ?? new Float32Array(this.#width)
      covers.set(y, cover)
      for (const [from, to] of spansOf(crossings))
        for (let x = Math.floor(from); x < to; x++)
          cover[x] = (cover[x] ?? 0) + (Math.min(to, x + 1) - Math.max(from, x)) / SCANS
    }
    for (const [y, cover] of covers)
      cover.forEach((share, x) => {
        if (share > 0) this.#blend(x, y, colour, Math.min(1, share))
      })
  }

  #blend(x: number, y: number, colour: Colour, cover: number): void {
    const at = y * (this.#width * 3 + 1) + 1 + x * 3
    for (let channel = 0; channel < 3; channel++) {
      const under = this.#lines[at + channel] ?? 0
      const over = (colour >> (16 - 8 * channel)) & 0xff
      this.#lines[at + channel] = under + (over - under) * cover
    }
  }

  async png(): Promise<Buffer> {
    const header = [uint32(this.#width), uint32(this.#height), Buffer.from(EIGHT_BIT_RGB)]
    return Buffer.concat([
      SIGNATURE,
      chunk('IHDR', Buffer.concat(header)),
      chunk('IDAT', await promisify(deflate)(this.#lines)),
      chunk('IEND', Buffer.alloc(0)),
    ])
  }
}

/** Where each scan meets an outline, and whether that goes down (1) or up (-1) there. */
function crossingsOf(outlines: readonly (readonly Point[])[]): Map<number, Crossing[]> {
  const scans = new Map<number, Crossing[]>()
  for (const outline of outlines)
    for (const [n, [x2, y2]] of outline.entries()) {
      const [x1, y1] = outline.at(n - 1) ?? [x2, y2]
      const end = Math.max(y1, y2) * SCANS
      for (let scan = Math.ceil(Math.min(y1, y2) * SCANS); scan < end; scan++) {
        const crossings = scans.get(scan) ?? []
        scans.set(scan, crossings)
        const x = x1 + ((x2 - x1) * (scan / SCANS - y1)) / (y2 - y1)
        crossings.push({ x, direction: Math.sign(y2 - y1) })
      }
    }
  return scans
}

/** The stretches of a scan that lie inside. A letter's strokes overlap, so windings are counted. */
function* spansOf(crossings: readonly Crossing[]): Generator<[from: number, to: number]> {
  let winding = 0
  let from = 0
  for (const { x, direction } of crossings.toSorted((a, b) => a.x - b.x)) {
    if (winding === 0) from = x
    winding += direction
    if (winding === 0) yield [from, x]
  }
}

function uint32(value: number): Buffer {
  const bytes = Buffer.alloc(4)
  bytes.writeUInt32BE(value)
  return bytes
}

function chunk(type: string, data: Buffer): Buffer {
  const body = Buffer.concat([Buffer.from(type), data])
  return Buffer.concat([uint32(data.length), body, uint32(crc32(body))])
}
