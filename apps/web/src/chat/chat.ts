import { LIMITS, type Chat, type Message, type View } from '@nobunaga/protocol'
import { computed, reactive, shallowRef, watch } from 'vue'
import { errorText } from '../api/action.ts'
import { api } from '../api/client.ts'
import { coalesced } from '../api/games.ts'
import { onChanged } from '../api/socket.ts'

export interface LiveChat {
  /** Oldest first. `null` until they have come, and for anyone without a seat. */
  readonly messages: readonly Message[] | null
  /** The moves at which something was said. */
  readonly moves: ReadonlySet<number>
  readonly read: number
  readonly unread: number
  readonly hasOlder: boolean
  readonly error: string | null
  /** What is being typed. It outlives the box that it is typed in. */
  draft: string
  refresh(): void
  showOlder(): void
  say(text: string, move?: number): Promise<void>
  markRead(): void
}

const drafts = reactive(new Map<string | undefined, string>())

/** A table's chat, kept up to date. That of a game which is over is loaded whole. */
export function useChat(view: () => View | null | undefined): LiveChat {
  const id = computed(() => (typeof view()?.you === 'number' ? view()?.id : undefined))
  const chat = shallowRef<Chat | null>(null)
  const failure = shallowRef<unknown>()
  let pages = 1

  async function load(game: string): Promise<Chat> {
    const path = `/games/${game}/chat?limit=${LIMITS.pageSize}`
    let all = await api.get<Chat>(path)
    for (let page = 1; all.next && (page < pages || view()?.endedAt); page++) {
      const older = await api.get<Chat>(`${path}&after=${all.next}`)
      all = { ...all, messages: [...older.messages, ...all.messages], next: older.next }
    }
    return all
  }

  const refresh = coalesced(async () => {
    const game = id.value
    try {
      const loaded = game ? await load(game) : null
      if (game === id.value) chat.value = loaded
      failure.value = undefined
    } catch (error) {
      failure.value = error
    }
  })

  async function say(text: string, move?: number): Promise<void> {
    const said = await api.post<Message>(`/games/${id.value}/chat`, { text, move })
    const known = chat.value
    if (known && (known.messages.at(-1)?.number ?? 0) < said.number)
      chat.value = { ...known, messages: [...known.messages, said] }
    refresh()
  }

  function markRead(): void {
    const known = chat.value
    if (!known?.unread) return
    const number = known.messages.findLast((message) => !message.yours)?.number ?? 0
    chat.value = { ...known, read: number, unread: 0 }
    // A mark that is lost only leaves the messages unread.
    api.put(`/games/${id.value}/chat/read`, { number }, { retry: true }).catch(() => undefined)
  }

  function showOlder(): void {
    pages++
    refresh()
  }

  watch(id, () => (chat.value = null))
  // Messages carry their writers' names and seats.
  watch(
    [
      id,
      () =>
        `${view()?.status} ${view()
          ?.players.map(({ name }) => name)
          .join()}`,
    ],
    refresh,
  )
  onChanged('chat', refresh, view()?.id)
  refresh()

  const messages = computed(() => chat.value?.messages ?? null)
  return reactive({
    messages,
    moves: computed(() => new Set(messages.value?.map(({ move }) => move))),
    read: computed(() => chat.value?.read ?? 0),
    unread: computed(() => chat.value?.unread ?? 0),
    hasOlder: computed(() => !!chat.value?.next),
    error: computed(() => (failure.value === undefined ? null : errorText(failure.value))),
    draft: computed({
      get: () => drafts.get(id.value) ?? '',
      set: (text) => drafts.set(id.value, text),
    }),
    refresh,
    showOlder,
    say,
    markRead,
  })
}
