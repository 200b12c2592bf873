import type { GameRecord } from '@nobunaga/engine'
import type { View } from '@nobunaga/protocol'
import { useTimeoutFn, whenever } from '@vueuse/core'
import { computed, ref, shallowRef, watch, type ComputedRef } from 'vue'
import { useFetched } from './fetched.ts'
import { keepGame, keptGame, type KeptGame } from './kept-game.ts'
import { showsAsOf, type Kept } from './kept.ts'
import { EMPTY_LOG, extended, recordOf, type Log } from './log.ts'
import { useSession } from './session.ts'
import { connection, watchGame } from './socket.ts'
import { useUnsent } from './unsent.ts'

/** How long a push may trail a reply before the record is fetched in its place. */
const PUSH_PATIENCE_MS = 1500

export interface LiveGame {
  /** For the game's routes. */
  readonly params: { readonly id: string }
  readonly view: ComputedRef<View | null>
  /** `null` before the start. It may trail the view for a moment. */
  readonly record: ComputedRef<GameRecord | null>
  /** What this device had of the game, if the page had to open with that. */
  readonly kept: ComputedRef<KeptGame | undefined>
  /** Why the game cannot be shown. */
  readonly error: ComputedRef<string | null>
  /** The day whose deal the viewer must finish to see it. */
  readonly secretDay: ComputedRef<string | undefined>
  /** Takes a view that a request returned, unless a later one is known. */
  readonly accept: (view: View) => void
  readonly reload: () => Promise<unknown>
}

/** One game, kept up to date for as long as the calling component lives. */
export function useGame(id: string): LiveGame {
  const params = { id }
  const latest = useFetched('GET /games/:id', { params }, { versionOf: (view) => view.version })
  const kept = shallowRef<Kept<KeptGame>>()
  const isUnreachable = (): boolean => latest.code === 'offline' || latest.code === 'unavailable'
  const isRefused = (): boolean => !!latest.code && !isUnreachable()
  const view = computed(
    () => latest.value ?? (isRefused() ? null : (kept.value?.value.view ?? null)),
  )
  const log = shallowRef(EMPTY_LOG)
  const record = computed(() => view.value && recordOf(view.value, log.value))
  watchGame(id, ({ view, added }) => {
    if (added) log.value = extended(log.value, added)
    latest.set(view)
  })

  useUnsent().onSent((view) => view.id === id && latest.set(view))

  function takeLog({ moves, deck }: Log): void {
    log.value = extended(log.value, { from: 0, moves, cardsFrom: 0, cards: deck })
  }

  const user = useSession().user?.id
  whenever(
    () => !record.value && (connection.value === 'offline' || isUnreachable()),
    () => {
      kept.value = keptGame(user, id)
      takeLog(kept.value?.value.log ?? EMPTY_LOG)
    },
    { immediate: true },
  )
  showsAsOf(() => (latest.value ? undefined : kept.value?.at))
  watch([() => latest.value, log], ([view, log]) => {
    if (view?.board && view.you !== null && log.moves.length === view.moveCount)
      keepGame(user, { view, log, seen: view.moveCount })
  })

  const overdue = ref(false)
  const patience = useTimeoutFn(
    () => (overdue.value = true),
    () => (connection.value === 'online' ? PUSH_PATIENCE_MS : 0),
    { immediate: false },
  )
  watch([view, record], ([view, record]) => {
    overdue.value = false
    if (view?.board && (!record || record.moves.length < view.moveCount)) patience.start()
    else patience.stop()
  })
  const whole = useFetched('GET /games/:id/record', { params }, { enabled: () => overdue.value })
  watch(() => whole.value ?? EMPTY_LOG, takeLog)

  return {
    params,
    view,
    record,
    kept: computed(() => kept.value?.value),
    error: computed(() => (!view.value ? latest.error : record.value ? null : whole.error)),
    secretDay: computed(() => (latest.code === 'deal-secret' ? latest.problem?.day : undefined)),
    accept: latest.set,
    reload: latest.refresh,
  }
}
