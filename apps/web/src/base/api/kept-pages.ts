import { watchEffect } from 'vue'
import { keepPlace } from '../ui/place.ts'
import type { Paged } from './paged.ts'

/** After Back or a reload, shows as many pages of a list as were shown before. */
export function keepPages(name: string, list: () => Paged<unknown>): void {
  let wanted = keepPlace(`pages of ${name}`, () => list().pages?.length) ?? 0
  watchEffect(
    () => {
      const { pages, hasMore, busy, error, showMore } = list()
      if (!pages || busy) return
      if (pages.length < wanted && hasMore && !error) queueMicrotask(() => void showMore())
      else wanted = 0
    },
    { flush: 'post' },
  )
}
