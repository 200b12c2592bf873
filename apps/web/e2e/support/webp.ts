/** A still WebP, and for how long it shows. */
export interface Frame {
  readonly image: Buffer
  ms: number
}

function uint(value: number, length: number) {
  const bytes = Buffer.alloc(length)
  bytes.writeUIntLE(value, 0, length)
  return bytes
}

function chunk(type: string, ...parts: Buffer[]) {
  const data = Buffer.concat(parts)
  const padding = Buffer.alloc(data.length % 2)
  return Buffer.concat([Buffer.from(type), uint(data.length, 4), data, padding])
}

/** The chunk with the pixels of a lossy still. */
function pixelsOf(image: Buffer) {
  for (let at = 12; ;) {
    const length = image.readUInt32LE(at + 4)
    const end = at + 8 + length + (length % 2)
    if (image.toString('latin1', at, at + 4) === 'VP8 ') return image.subarray(at, end)
    at = end
  }
}

/** Joins the stills into a WebP that plays over and over. */
export function movingWebp(frames: Frame[], width: number, height: number) {
  const ANIMATED = 2
  const size = Buffer.concat([uint(width - 1, 3), uint(height - 1, 3)])
  const corner = uint(0, 6)
  return chunk(
    'RIFF',
    Buffer.from('WEBP'),
    chunk('VP8X', uint(ANIMATED, 4), size),
    chunk('ANIM', uint(0, 6)),
    ...frames.map(({ image, ms }) =>
      chunk('ANMF', corner, size, uint(ms, 3), uint(0, 1), pixelsOf(image)),
    ),
  )
}
