import type { TableCode } from '@nobunaga/protocol'
import { shallowRef, watch, type Ref } from 'vue'
import { useRoute } from 'vue-router'
import { useAction, type Action } from '../../base/api/action.ts'
import { api } from '../../base/api/client.ts'
import { connection } from '../../base/api/socket.ts'

interface Search {
  readonly found: Readonly<Ref<TableCode | undefined>>
  readonly action: Action
  readonly find: () => Promise<void>
}

/** What the code in the page's address leads to. */
export function useCodeInAddress(): Search {
  const route = useRoute()
  const action = useAction()
  const found = shallowRef<TableCode>()

  async function find(): Promise<void> {
    const code = route.hash.slice(1)
    found.value = undefined
    action.clear()
    if (!code) return
    await action.run(async () => {
      found.value = await api('POST /codes/preview', { body: { code }, retry: true })
    })
  }

  watch(() => route.hash, find, { immediate: true })
  watch(connection, (now, before) => {
    if (before === 'offline' && now === 'online' && !found.value) void find()
  })
  return { found, action, find }
}
