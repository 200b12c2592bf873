import type { RouteName, Topic } from '@nobunaga/protocol'
import { useQueryCache, type UseQueryEntry } from '@pinia/colada'
import { clamp, promiseTimeout } from '@vueuse/core'
import { dropEarly } from './early.ts'

export type Read = Extract<RouteName, `GET ${string}`>

/** The replies that each of the socket's topics makes stale. With a game or group, only its own. */
const STALE: Record<Topic['topic'], readonly Read[]> = {
  home: [
    'GET /me/games',
    'GET /me/history',
    'GET /me/fellows',
    'GET /me/ladder',
    'GET /me/deal',
    'GET /deals/:date',
    'GET /games/:id/challenges/:seat',
    'GET /me/imports',
    'GET /me/removals',
    'GET /me/cancellations',
    'GET /me/invitations',
    'GET /games/:id/invitation',
    'GET /me/contacts',
    'GET /me/blocks',
    'GET /groups/:id/games',
  ],
  lobby: ['GET /lobby'],
  me: ['GET /me', 'GET /me/portrait', 'GET /games/:id'],
  blocks: [
    'GET /me/unread',
    'GET /games/:id',
    'GET /games/:id/signals',
    'GET /games/:id/chat',
    'GET /groups/:id/chat',
  ],
  reports: ['GET /me/moderation', 'GET /reports', 'GET /moderation-log'],
  'sign-ins': ['GET /me/sign-ins', 'GET /me/recovery-link', 'GET /me/passkeys'],
  puzzles: ['GET /me/puzzles'],
  mistakes: ['GET /me/mistakes', 'GET /me/performance', 'GET /games/:id/mistakes'],
  rest: ['GET /me/away', 'GET /me/quiet-hours'],
  notices: ['GET /me/notices', 'GET /games/:id/notices'],
  chat: ['GET /me/unread', 'GET /games/:id/chat'],
  claims: ['GET /me/claims', 'GET /games/:id/claims'],
  analysis: ['GET /games/:id/review'],
  note: ['GET /games/:id/note'],
  group: [
    'GET /me/groups',
    'GET /me/seasons',
    'GET /me/contacts',
    'GET /groups/:id',
    'GET /groups/:id/games',
    'GET /groups/:id/chat',
    'GET /groups/:id/webhook',
    'GET /groups/:id/best',
    'GET /groups/:id/puzzle',
    'GET /me/unread',
    'GET /groups/:id/seasons',
    'GET /groups/:id/seasons/:season',
    'GET /groups/:id/publicity',
    'GET /clubs/:season',
    'GET /groups/:id/members/:member/ratings',
    'GET /groups/:id/members/:member/head-to-head',
  ],
  'group-chat': ['GET /me/unread', 'GET /groups/:id/chat'],
}

const PAUSE_MS = 300
const queued = new WeakSet<UseQueryEntry>()

export function refetchTopic(topic: Topic['topic'], game?: string): void {
  refetchWhere((name, id) => {
    // A server newer than this tab may have topics that the tab does not know.
    return topic in STALE && STALE[topic].includes(name) && (!game || !id || game === id)
  })
}

/** No topic is told while the connection is down. A watched game's view is pushed anew. */
export function refetchAll(): void {
  refetchWhere((name) => name !== 'GET /games/:id')
}

/** What is on no screen needs nothing: it is fetched whenever it is shown again. */
function refetchWhere(stale: (name: Read, game?: string) => boolean): void {
  dropEarly()
  for (const entry of useQueryCache().getEntries({ active: true })) {
    const [name, input] = entry.key as [Read, { params?: { id?: string } }?]
    if (stale(name, input?.params?.id) && !queued.has(entry)) void refetch(entry)
  }
}

/**
 * The cache's own invalidation drops the fetch that is under way, so a busy lobby would never show
 * on a slow connection. Here a burst of topics makes one more fetch, after that one and a pause.
 */
async function refetch(entry: UseQueryEntry): Promise<void> {
  queued.add(entry)
  do {
    await entry.pending?.refreshCall.catch(() => undefined)
    await promiseTimeout(clamp(entry.when + PAUSE_MS - Date.now(), 0, PAUSE_MS))
  } while (entry.pending)
  queued.delete(entry)
  // The entry itself keeps a failure.
  await useQueryCache()
    .invalidateQueries({ key: entry.key, exact: true })
    .catch(() => undefined)
}
