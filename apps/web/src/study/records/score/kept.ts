import { MAX_PLAYERS, MIN_PLAYERS, resolveRules, type GameRecord } from '@nobunaga/engine'
import { writeJson } from '@nobunaga/record'
import { defineStore } from 'pinia'
import { shallowRef, watch } from 'vue'
import { api } from '../../../base/api/client.ts'
import { useSession } from '../../../base/api/session.ts'
import { connection } from '../../../base/api/socket.ts'
import { remembered } from '../../../base/ui/remembered.ts'
import type { Sheet } from './sheet.ts'

/** A game that was scored to its end. It has an `id` once the server has it. */
export interface Finished {
  readonly key: string
  readonly record: GameRecord
  readonly id?: string
}

function readSheet(stored: unknown): Sheet | undefined {
  const sheet = stored as Partial<Sheet> | null | undefined
  const players = sheet?.names?.length ?? 0
  if (!Array.isArray(sheet?.entries) || players < MIN_PLAYERS || players > MAX_PLAYERS)
    return undefined
  return { ...(sheet as Sheet), rules: resolveRules(sheet.rules) }
}

/** The game that is being scored on this device, and the finished ones on their way to the server. */
export const useKept = defineStore('kept', () => {
  const session = useSession()
  const sheet = remembered('score', (stored) => readSheet(stored) ?? null, { shared: true })
  const finished = remembered(
    'scored',
    (stored) => (Array.isArray(stored) ? (stored as Finished[]) : []),
    { shared: true },
  )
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
        finished.value = finished.value.map((one) => (one.key === game.key ? { ...one, id } : one))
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
      finished.value = [...finished.value, { key, record }]
    sheet.value = null
    return send()
  }

  function forget(key: string): void {
    finished.value = finished.value.filter((one) => one.key !== key)
  }

  watch(connection, (now) => now === 'online' && void send(), { immediate: true })

  return { sheet, finished, failure, store, send, finish, forget }
})
