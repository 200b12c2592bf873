import { MAX_PLAYERS, MIN_PLAYERS, resolveRules, type GameRecord } from '@nobunaga/engine'
import { writeJson } from '@nobunaga/record'
import { defineStore } from 'pinia'
import { computed, shallowRef, watch } from 'vue'
import { api } from '../../../base/api/client.ts'
import { useSession } from '../../../base/api/session.ts'
import { connection } from '../../../base/api/socket.ts'
import { remembered } from '../../../base/ui/remembered.ts'
import type { Sheet } from './sheet.ts'

/** Only its account sees it, should the sign-in end. A visitor's has no `user`, and goes with them. */
interface Owned {
  readonly user?: string
}

/** A game that was scored to its end. It has an `id` once the server has it. */
export interface Finished extends Owned {
  readonly key: string
  readonly record: GameRecord
  readonly id?: string
}

function readSheet(stored: unknown): (Sheet & Owned) | undefined {
  const sheet = stored as Partial<Sheet> | null | undefined
  const players = sheet?.names?.length ?? 0
  if (!Array.isArray(sheet?.entries) || players < MIN_PLAYERS || players > MAX_PLAYERS)
    return undefined
  return { ...(sheet as Sheet), rules: resolveRules(sheet.rules) }
}

/** The game that is being scored on this device, and the finished ones on their way to the server. */
export const useKept = defineStore('kept', () => {
  const session = useSession()
  const sheets = remembered(
    'score',
    (stored) => [stored].flat().flatMap((one) => readSheet(one) ?? []),
    { shared: true },
  )
  const scored = remembered(
    'scored',
    (stored) => (Array.isArray(stored) ? (stored as Finished[]) : []),
    { shared: true },
  )
  const user = computed(() => session.user?.id)
  const isMine = (one: Owned): boolean => !one.user || one.user === user.value
  const sheet = computed({
    get: (): Sheet | null => sheets.value.findLast(isMine) ?? null,
    set(next: Sheet | null): void {
      const others = sheets.value.filter(({ key }) => key !== sheet.value?.key)
      sheets.value = next ? [...others, { ...next, user: user.value }] : others
    },
  })
  const finished = computed(() => scored.value.filter(isMine))
  const failure = shallowRef<unknown>()
  let sending: Promise<void> | undefined

  /** The key and the record stay the same over every try, so the server makes one game of them. */
  async function store({ key, record }: Finished): Promise<string> {
    await session.ensureUser()
    return (await api('POST /imports', { body: new Blob([writeJson(record)]), key })).id
  }

  async function sendAll(): Promise<void> {
    failure.value = undefined
    for (const game of finished.value.filter(({ id }) => !id))
      try {
        const id = await store(game)
        scored.value = scored.value.map((one) =>
          one.key === game.key ? { ...one, id, user: user.value } : one,
        )
      } catch (error) {
        failure.value = error
      }
  }

  /** One run at a time. */
  function send(): Promise<void> {
    return (sending = (sending ?? Promise.resolve()).then(sendAll))
  }

  /** Closes the sheet, which makes room for the next game. */
  function finish(record: GameRecord): Promise<void> {
    const key = sheet.value?.key
    if (key && finished.value.every((one) => one.key !== key))
      scored.value = [...scored.value, { key, record, user: user.value }]
    sheet.value = null
    return send()
  }

  function forget(key: string): void {
    scored.value = scored.value.filter((one) => one.key !== key)
  }

  watch([connection, user], ([now]) => now === 'online' && void send(), { immediate: true })

  return { sheet, finished, failure, store, send, finish, forget }
})
