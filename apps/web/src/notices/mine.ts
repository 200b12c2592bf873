import type { Channel, MyNotices } from '@nobunaga/protocol'
import { defineStore } from 'pinia'
import { computed, watch } from 'vue'
import { api } from '../api/client.ts'
import { useFetched } from '../api/fetched.ts'
import { useSession } from '../api/session.ts'
import { onChanged } from '../api/socket.ts'
import { language } from '../locales/i18n.ts'

/** How the signed-in player is reached. */
export const useMyNotices = defineStore('notices', () => {
  const session = useSession()
  const fetched = useFetched<MyNotices>(() => session.user && '/me/notices')
  const mine = computed(() => fetched.value)
  const error = computed(() => fetched.error)
  onChanged('notices', fetched.refresh)
  watch(() => session.changes, fetched.refresh)

  async function choose(choices: {
    language?: string
    asked?: true
    mail?: boolean
  }): Promise<void> {
    await api.patch('/me/notices', choices, { retry: true })
    fetched.refresh()
  }

  function channels(kind: Channel['kind']): Channel[] {
    return mine.value?.channels.filter((channel) => channel.kind === kind) ?? []
  }

  // Notices follow the app's language, once a visit, so that two devices do not fight over it.
  watch([() => mine.value !== null, language], () => {
    if (mine.value?.channels.some((channel) => channel.language !== language.value))
      choose({ language: language.value }).catch(() => undefined)
  })

  return { mine, error, refresh: fetched.refresh, choose, channels }
})
