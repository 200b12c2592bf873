import type { GameRecord } from '@nobunaga/engine'
import type { View } from '@nobunaga/protocol'
import { computed, onScopeDispose, shallowRef, watch, type ComputedRef, type Ref } from 'vue'
import { api, ApiError } from './client.ts'
import { EMPTY_LOG, extended, recordOf } from './log.ts'
import { connection, watchGame } from './socket.ts'

/** How long a push may trail a reply before the record is fetched in its place. */
const PUSH_PATIENCE_MS = 1500

export interface LiveGame {
  /** The game's path below `/api`. */
  readonly path: string
  readonly view: Readonly<Ref<View | null>>
  /** `null` before the start. It may trail the view for a moment. */
  readonly record: ComputedRef<GameRecord | null>
  /** Why the game cannot be shown. */
  readonly failure: Readonly<Ref<unknown>>
  /** Takes a view that a request returned, unless a later one is known. */
  readonly accept: (view: View) => void
  readonly reload: () => Promise<void>
  /** Waits briefly for the push of a move that is stored, and fetches the view if none comes. */
  readonly reach: (moveCount: number) => Promise<void>
}

/** One game, kept up to date for as long as the calling scope lives. */
export function useGame(id: string): LiveGame {
  const path = `/games/${encodeURIComponent(id)}`
  const view = shallowRef<View | null>(null)
  const log = shallowRef(EMPTY_LOG)
  const failure = shallowRef<unknown>()
  const record = computed(() => view.value && recordOf(view.value, log.value))

  function accept(next: View): void {
    if (view.value && next.version < view.value.version) return
    view.value = next
    failure.value = undefined
  }

  function behind(): boolean {
    if (!view.value?.board) return false
    return !record.value || record.value.moves.length < view.value.moveCount
  }

  async function fetchLog(): Promise<void> {
    if (!behind()) return
    try {
      const { moves, deck } = await api.get<GameRecord>(`${path}/record`)
      log.value = extended(log.value, { from: 0, moves, cardsFrom: 0, cards: deck })
    } catch (error) {
      if (!record.value) failure.value = error
    }
  }

  async function reload(): Promise<void> {
    failure.value = undefined
    try {
      accept(await api.get<View>(path))
    } catch (error) {
      if (!view.value) failure.value = error
    }
  }

  async function reach(moveCount: number): Promise<void> {
    const reached = (): boolean => (view.value?.moveCount ?? 0) >= moveCount
    for (let looks = 0; looks < 10 && !reached(); looks++)
      await new Promise((resolve) => setTimeout(resolve, 40))
    if (!reached()) await reload()
  }

  let timer: ReturnType<typeof setTimeout> | undefined
  watch([view, log], () => {
    clearTimeout(timer)
    const patience = connection.value === 'offline' ? 0 : PUSH_PATIENCE_MS
    if (behind()) timer = setTimeout(() => void fetchLog(), patience)
  })
  onScopeDispose(() => clearTimeout(timer))

  watchGame(id, (message) => {
    if (message.type === 'error') {
      if (!view.value) failure.value = new ApiError(message.code)
      return
    }
    if (message.added) log.value = extended(log.value, message.added)
    accept(message.view)
  })
  void reload()

  return { path, view, record, failure, accept, reload, reach }
}
