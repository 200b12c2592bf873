import { isStandard } from '@nobunaga/engine'
import type { CardValues } from '@nobunaga/protocol'
import { watchDebounced } from '@vueuse/core'
import { defineStore } from 'pinia'
import { computed, watch } from 'vue'
import { api } from '../../base/api/client.ts'
import { useFetched } from '../../base/api/fetched.ts'
import { connection } from '../../base/api/socket.ts'
import { remembered } from '../../base/ui/remembered.ts'
import { tableFrom } from './printed-values.ts'

const PAUSE_MS = 500

/**
 * The values printed in the player's own box. The account keeps them. This browser holds a copy,
 * which also serves a visitor, and a table without a signal.
 */
export const useOwnBox = defineStore('own-box', () => {
  const stored = useFetched('GET /me/card-values', {})
  const cards = remembered('printed-values', tableFrom)
  const used = remembered('use-printed-values', (kept) => kept === true)
  /** False while the copy is a visitor's. */
  const isAccounts = remembered('printed-values-adopted', (kept) => kept === true)
  const unsent = remembered('printed-values-unsent', (kept) => kept === true)
  const values = computed<CardValues>(() => ({ cards: cards.value, used: used.value }))

  function copy(from: CardValues): void {
    const table = tableFrom(from.cards)
    if (JSON.stringify(table) !== JSON.stringify(cards.value)) cards.value = table
    used.value = from.used
  }

  function change(to: CardValues): void {
    if (JSON.stringify(to) === JSON.stringify(values.value)) return
    copy(to)
    unsent.value = true
  }

  watch(
    () => stored.value,
    (reply) => {
      if (!reply) return
      // What a visitor has typed goes to an account that has no values, and to no other.
      if (!isAccounts.value)
        unsent.value = !reply.values && (used.value || !isStandard(cards.value))
      isAccounts.value = true
      if (reply.values && !unsent.value) copy(reply.values)
    },
    { immediate: true },
  )

  let sending = false

  async function send(): Promise<void> {
    if (sending) return
    sending = true
    while (unsent.value && isAccounts.value) {
      const body = values.value
      const reply = await api('PUT /me/card-values', { body, retry: true }).catch(() => null)
      if (!reply) break
      if (body !== values.value) continue
      stored.set(reply)
      unsent.value = false
    }
    sending = false
  }

  watchDebounced([values, unsent, isAccounts, connection], send, {
    debounce: PAUSE_MS,
    immediate: true,
  })

  return { values, change, refresh: stored.refresh }
})
