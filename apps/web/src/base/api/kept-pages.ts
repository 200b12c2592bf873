import { whenever } from '@vueuse/core'
import { keepPlace } from '../ui/place.ts'
import type { Paged } from './paged.ts'

/** After Back or a reload, shows as many pages of a list as were shown before. */
export function keepPages(name: string, list: () => Paged<unknown>): void {
  const wanted = keepPlace(`pages of ${name}`, () => list().pages?.length) ?? 0
  function fallsShort(): boolean {
    const { pages, hasMore, busy, error } = list()
    return !!pages && pages.length < wanted && hasMore && !busy && !error
  }
  whenever(fallsShort, () => void list().showMore(), { immediate: true, flush: 'post' })
}
