import type { Channel, MyNotices, RouteInput } from '@nobunaga/protocol'
import { computed, reactive, watchEffect } from 'vue'
import { api } from '../base/api/client.ts'
import { useFetched } from '../base/api/fetched.ts'
import { useSession } from '../base/api/session.ts'
import { language } from '../base/words/i18n.ts'

type Choices = RouteInput<'PATCH /me/notices'>['body']

interface Reach {
  readonly mine: MyNotices | null
  readonly error: string | null
  readonly refresh: () => Promise<unknown>
  choose(choices: Choices): Promise<void>
  channels(kind: Channel['kind']): Channel[]
}

/** The account and the language that notices were last matched to. */
let matched: string | undefined

/** How the signed-in player is reached. */
export function useMyNotices(): Reach {
  const session = useSession()
  const fetched = useFetched('GET /me/notices', {})

  async function choose(body: Choices): Promise<void> {
    fetched.set(await api('PATCH /me/notices', { body, retry: true }))
  }

  // Notices follow the app's language, once a visit, so that two devices do not fight over it.
  watchEffect(() => {
    const wanted = `${session.departures} ${language.value}`
    if (!fetched.value || matched === wanted) return
    matched = wanted
    if (fetched.value.channels.some((channel) => channel.language !== language.value))
      choose({ language: language.value }).catch(() => undefined)
  })

  return reactive({
    mine: computed(() => fetched.value),
    error: computed(() => fetched.error),
    refresh: fetched.refresh,
    choose,
    channels: (kind: Channel['kind']) =>
      fetched.value?.channels.filter((channel) => channel.kind === kind) ?? [],
  })
}
