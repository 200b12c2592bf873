import type { RouteInput, RouteReply } from '@nobunaga/protocol'
import { useQuery, useQueryCache, type EntryKey } from '@pinia/colada'
import { computed, reactive } from 'vue'
import { errorText } from './action.ts'
import { api, ApiError, refusedAs } from './client.ts'
import { useLastKnown } from './last-known.ts'
import { useSession } from './session.ts'
import type { Read } from './stale.ts'

export interface Fetched<T> {
  /** `null` until it has come. It stays when a later fetch fails. */
  readonly value: T | null
  readonly error: string | null
  /** Why the latest fetch was refused. */
  readonly code: ApiError['code'] | null
  readonly problem: ApiError['problem']
  readonly refresh: () => Promise<unknown>
  /** Takes a write's reply or a push, in place of whatever is on its way. */
  readonly set: (value: T) => void
}

export interface Keeping {
  /** Nothing is fetched while this is false, nor anything below `/me/` without an account. */
  readonly enabled?: () => unknown
  /** The page has no place for a failure, so the strip at its top tells of one. */
  readonly aside?: boolean
}

interface Updating<T> extends Keeping {
  /** Such a reply is never fetched again. */
  readonly isFinal?: (reply: T) => boolean
  /** A reply never replaces one of a later version. */
  readonly versionOf?: (reply: T) => number
}

/** `api`, for a route that is not yet known. */
export const read = api as <Name extends Read>(
  name: Name,
  input: unknown,
) => Promise<RouteReply<Name>>

/** A sign-in that has ended is no failure: the whole page is about to say so. */
export function failureText(error: Error | null): string | null {
  return error && !refusedAs(error, 'not-signed-in') ? errorText(error) : null
}

let visits = 0

/** Where the cache keeps a reply: apart from those of any account that this page has left. */
export function useEntry(
  name: Read,
  input: () => unknown,
  { enabled = () => true, aside }: Keeping,
): () => { key: EntryKey; enabled: boolean; meta: { aside?: boolean }; gcTime?: number } {
  const session = useSession()
  // A game's page acts on its first replies, which must then not be those of an earlier visit.
  const visit = name.includes(':id') ? ++visits : 0
  return () => ({
    key: [name, input() as object, session.departures, visit],
    enabled: !!enabled() && (!!session.user || !name.startsWith('GET /me/')),
    meta: { aside },
    ...(visit > 0 && { gcTime: 0 }),
  })
}

/** The reply to a `GET`, kept fresh for as long as the calling component lives. */
export function useFetched<Name extends Read>(
  name: Name,
  input: RouteInput<Name>,
  { isFinal, versionOf, ...keeping }: Updating<RouteReply<Name>> = {},
): Fetched<RouteReply<Name>> {
  type Reply = RouteReply<Name>
  const cache = useQueryCache()
  const entry = useEntry(name, () => input, keeping)

  function later(reply: Reply, known: Reply | undefined): Reply {
    return known && versionOf && versionOf(known) > versionOf(reply) ? known : reply
  }

  const query = useQuery<Reply>(() => {
    const options = entry()
    const known = (): Reply | undefined => cache.getQueryData<Reply>(options.key)
    return {
      ...options,
      async query() {
        const before = known()
        return before && isFinal?.(before) ? before : later(await read(name, input), known())
      },
    }
  })
  const { data, error } = useLastKnown(name, () => input, {
    ...query,
    enabled: () => entry().enabled,
  })

  return reactive({
    value: computed(() => data.value ?? null),
    error: computed(() => failureText(error.value)),
    code: computed(() => (error.value instanceof ApiError ? error.value.code : null)),
    problem: computed(() => (error.value instanceof ApiError ? error.value.problem : undefined)),
    refresh: async () => entry().enabled && query.refetch(),
    set(value: Reply) {
      const { key } = entry()
      cache.cancelQueries({ key, exact: true })
      cache.setQueryData(key, later(value, query.data.value))
    },
  })
}
