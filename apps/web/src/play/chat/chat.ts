import { LIMITS, type Message, type NewMessage, type View } from '@nobunaga/protocol'
import { useSessionStorage } from '@vueuse/core'
import { computed, reactive, ref, shallowRef, watch, watchEffect } from 'vue'
import { api } from '../../base/api/client.ts'
import { usePaged } from '../../base/api/paged.ts'
import { newKey } from '../../base/api/idempotency.ts'
import { useSession } from '../../base/api/session.ts'

/** Where in a finished game a message is added. */
export type Spot = Omit<NewMessage, 'text'>

export interface LiveChat {
  readonly place: { readonly game: string } | { readonly group: string }
  /** Oldest first. `null` until they have come, and for anyone without a seat. */
  readonly messages: readonly Message[] | null
  readonly read: number
  readonly unread: number
  readonly hasOlder: boolean
  readonly error: string | null
  /** What is being typed. It outlives the box that it is typed in, and a reload. */
  draft: string
  retry(): unknown
  showOlder(): unknown
  say(text: string, at?: Spot): Promise<void>
  markRead(): void
}

/** A table's chat, kept up to date. That of a game which is over is loaded whole. */
export function useChat(view: () => View): LiveChat {
  const chat = useChatOf(
    'games',
    view().id,
    () => view().you !== null,
    () => view().endedAt !== null,
  )
  // Messages carry their writers' names and seats.
  watch(() => [view().status, ...view().players.map(({ name }) => name)].join(), chat.refresh)
  return chat
}

/** The chat of a table or a group, for as long as the viewer is `admitted` to it. */
export function useChatOf(
  place: 'games' | 'groups',
  id: string,
  admitted = (): boolean => true,
  whole = (): boolean => false,
): LiveChat & { readonly refresh: () => unknown } {
  const params = { id }
  const session = useSession()
  // A draft keeps its key until the box is emptied, so sending it again never says it twice.
  const draft = useSessionStorage(
    () => `nobunaga.chat.${params.id}.${session.user?.id}`,
    { text: '', key: '' },
    // Listening, it would hear its own write and drop the next, which is the one that empties it.
    {
      writeDefaults: false,
      listenToStorageChanges: false,
      flush: 'sync',
      onError: () => undefined,
    },
  )
  const query = { limit: LIMITS.pageSize }
  const chat = usePaged(`GET /${place}/:id/chat`, { params, query }, { enabled: admitted })
  // What was done here shows before the next fetch tells of it.
  const said = shallowRef<Message>()
  const marked = ref(0)

  const messages = computed(() => {
    if (!chat.pages || !admitted()) return null
    const known = chat.pages.toReversed().flatMap((page) => page.messages)
    return said.value && said.value.number > (known.at(-1)?.number ?? 0)
      ? [...known, said.value]
      : known
  })
  const newest = computed(() => messages.value?.findLast(({ yours }) => !yours)?.number ?? 0)
  const unread = computed(() => (newest.value > marked.value ? (chat.pages?.[0]?.unread ?? 0) : 0))

  async function say(text: string, at?: Spot): Promise<void> {
    const { key } = draft.value
    const body = { text, ...at }
    said.value = await api(`POST /${place}/:id/chat`, {
      params,
      body,
      key,
      retry: true,
    })
    draft.value = { ...draft.value, key: newKey() }
    void chat.refresh()
  }

  function markRead(): void {
    if (!unread.value) return
    const body = { number: (marked.value = newest.value) }
    // A mark that is lost only leaves the messages unread.
    api(`PUT /${place}/:id/chat/read`, { params, body, retry: true }).catch(() => undefined)
  }

  watch(
    () => chat.pages,
    () => (said.value = undefined),
  )
  watchEffect(() => {
    if (whole() && chat.hasMore && !chat.busy && !chat.error) void chat.showMore()
  })

  return reactive({
    place: place === 'games' ? { game: id } : { group: id },
    messages,
    read: computed(() => Math.max(marked.value, chat.pages?.[0]?.read ?? 0)),
    unread,
    hasOlder: computed(() => chat.hasMore),
    error: computed(() => chat.error),
    draft: computed({
      get: () => draft.value.text,
      set: (text) => (draft.value = { text, key: draft.value.text ? draft.value.key : newKey() }),
    }),
    retry: chat.retry,
    refresh: chat.refresh,
    showOlder: chat.showMore,
    say,
    markRead,
  })
}
