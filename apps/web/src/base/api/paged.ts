import type { RouteInput, RouteReply } from '@nobunaga/protocol'
import { useInfiniteQuery } from '@pinia/colada'
import { computed, reactive, ref, toValue, type MaybeRefOrGetter } from 'vue'
import { failureText, read, useEntry, type Keeping } from './fetched.ts'
import { useLastKnown } from './last-known.ts'
import type { Read } from './stale.ts'

type PagedRead = {
  [Name in Read]: RouteReply<Name> extends { next: string | null } ? Name : never
}[Read]

export interface Paged<Page> {
  /** `undefined` until the first has come. */
  readonly pages: readonly Page[] | undefined
  readonly error: string | null
  readonly hasMore: boolean
  /** A further page is on its way. */
  readonly busy: boolean
  readonly showMore: () => Promise<void>
  readonly refresh: () => Promise<unknown>
  /** Asks again for whatever failed. */
  readonly retry: () => Promise<unknown>
}

/** A list in pages. A change fetches every shown page again, as rows move between them. */
export function usePaged<Name extends PagedRead>(
  name: Name,
  input: MaybeRefOrGetter<RouteInput<Name>>,
  keeping: Keeping = {},
): Paged<RouteReply<Name>> {
  type Page = RouteReply<Name> & { next: string | null }
  const entry = useEntry(name, () => toValue(input), keeping)
  const list = useInfiniteQuery<Page, Error, string>(() => {
    const given = toValue(input) as { query?: object }
    return {
      ...entry(),
      initialPageParam: '',
      getNextPageParam: (page) => page.next,
      query: ({ pageParam }) =>
        read(name, {
          ...given,
          query: { ...given.query, after: pageParam || undefined },
        }) as Promise<Page>,
    }
  })
  const { data: pages, error } = useLastKnown(name, () => toValue(input), {
    ...list,
    data: computed(() => list.data.value?.pages),
    enabled: () => entry().enabled,
  })
  const busy = ref(false)
  let failedMore: unknown

  const refresh = async (): Promise<unknown> => entry().enabled && list.refetch()

  async function showMore(): Promise<void> {
    // A further page takes the place of a refresh that is under way.
    const interrupts = list.isLoading.value
    busy.value = true
    await list.loadNextPage()
    busy.value = false
    failedMore = list.error.value
    if (interrupts && !failedMore) await refresh()
  }

  return reactive({
    pages,
    error: computed(() => failureText(error.value)),
    hasMore: list.hasNextPage,
    busy,
    showMore,
    refresh,
    retry: () => (failedMore === list.error.value ? showMore() : refresh()),
  })
}
