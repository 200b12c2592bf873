import { LIMITS, Refusal } from '@nobunaga/protocol'
import { LRUCache } from 'lru-cache'
import { drawResult } from './draw.ts'

/** About 25 kB each. */
const KEPT = 200

/** Draws one at a time, so that moves are served in between, and keeps the latest. */
export function resultPictures(): typeof drawResult {
  const kept = new LRUCache<string, Promise<Buffer>>({ max: KEPT })
  let latest: Promise<unknown> = Promise.resolve()
  let waiting = 0

  return (result, names) => {
    const key = JSON.stringify([result, names])
    const known = kept.get(key)
    if (known) return known
    if (waiting >= LIMITS.waitingPictures)
      throw new Refusal('unavailable', 'Too many pictures are being drawn. Try again in a moment.')
    waiting++
    const picture = latest.then(() => drawResult(result, names))
    kept.set(key, picture)
    latest = picture.catch(() => kept.delete(key)).finally(() => waiting--)
    return picture
  }
}
