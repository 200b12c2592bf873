import { stored } from '../ui/storage.ts'
import { askEarly, pathOf } from './client.ts'
import type { Read } from './stale.ts'

/** A route, with its query exactly as the page will write it. */
export type EarlyRead = Read | `${Read}?${string}`

/**
 * Asks for the first page's data while its code loads. A page from the server has begun that with
 * preloads. Each is claimed here, as the browser would keep it for a request at any later time.
 */
export function readAhead(reads: readonly EarlyRead[], params: object): void {
  const preloads = document.querySelectorAll('link[rel=preload][as=fetch]')
  const paths = new Set([...preloads].flatMap((link) => link.getAttribute('href') ?? []))
  if (stored('me')) for (const read of reads) paths.add(pathOf(read as Read, { params } as never))
  paths.forEach(askEarly)
}
