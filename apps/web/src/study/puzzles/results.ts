import { LIMITS, type PuzzleResult } from '@nobunaga/protocol'
import { useEventListener, useTimeoutFn } from '@vueuse/core'
import { defineStore } from 'pinia'
import { computed, ref, watch } from 'vue'
import { api } from '../../base/api/client.ts'
import { useFetched } from '../../base/api/fetched.ts'
import { useSession } from '../../base/api/session.ts'
import { connection } from '../../base/api/socket.ts'
import { isSameTry } from './progress.ts'
import { unsentResults, type UnsentResult } from './unsent.ts'

const RETRY_MS = 15_000

/** How the puzzles went for whoever is here. It stores the unsent results, whichever page is open. */
export const usePuzzleResults = defineStore('puzzle-results', () => {
  const session = useSession()
  const stored = useFetched('GET /me/puzzles', {}, { aside: true })
  const user = computed(() => session.user?.id)
  const unsent = computed(() => unsentResults.value.filter((one) => one.user === user.value))
  const all = computed((): PuzzleResult[] => {
    const known = stored.value?.results ?? []
    return [
      ...known,
      ...unsent.value.filter((one) => !known.some((other) => isSameTry(one, other))),
    ]
  })
  const failed = ref(false)
  /** Those that a try has left unsent. */
  const waiting = computed(() => (failed.value ? unsent.value : []))
  let sending = false

  /** Call it with each first move. Only the first for a puzzle counts. */
  function note(result: PuzzleResult): void {
    if (all.value.some((one) => isSameTry(one, result))) return
    unsentResults.value = [...unsentResults.value, { ...result, user: user.value }]
  }

  /** A visitor who gives a name is the same person. One who signs in may not be, and takes no miss along. */
  function adopt(id: string): void {
    if (unsentResults.value.every((one) => one.user)) return
    const own = unsentResults.value.filter((one) => one.user)
    const visitors = unsentResults.value.filter(
      (one) => !one.user && (one.solved || session.signedUp === id),
    )
    unsentResults.value = [...own, ...visitors.map((one) => ({ ...one, user: id }))]
  }

  async function send(page: readonly UnsentResult[]): Promise<void> {
    const { departures } = session
    const results = page.map(({ id, solved, date }) => ({ id, solved, date }))
    const reply = await api('POST /me/puzzles', { body: { results } })
    if (session.departures === departures) stored.set(reply)
    unsentResults.value = unsentResults.value.filter(
      (one) => !page.some((sent) => sent.user === one.user && isSameTry(sent, one)),
    )
  }

  async function sendAll(): Promise<void> {
    if (sending) return
    sending = true
    try {
      while (user.value && unsent.value.length > 0)
        await send(unsent.value.slice(0, LIMITS.pageSize))
      failed.value = false
    } catch {
      failed.value = true
      again.start()
    } finally {
      sending = false
    }
  }
  const again = useTimeoutFn(sendAll, RETRY_MS, { immediate: false })

  watch(user, (id) => id && adopt(id), { immediate: true })
  watch([connection, unsent], sendAll, { immediate: true })
  useEventListener('online', sendAll)

  return { all, waiting, note }
})
