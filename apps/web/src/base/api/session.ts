import { sharedLink, type User } from '@nobunaga/protocol'
import { useQuery, useQueryCache } from '@pinia/colada'
import { defineStore } from 'pinia'
import { computed, ref, shallowRef, watch } from 'vue'
import { t } from '../words/i18n.ts'
import { remembered } from '../ui/remembered.ts'
import { api } from './client.ts'
import type { Read } from './stale.ts'

const ME = 'GET /me' satisfies Read
const SITE = 'GET /site' satisfies Read

/** Who this browser is, and where. The sign-in itself is a cookie that scripts cannot read. */
export const useSession = defineStore('session', () => {
  const cache = useQueryCache()
  const me = useQuery({ key: [ME], query: () => api(ME) })
  const where = useQuery({ key: [SITE], query: () => api(SITE) })
  const user = computed(() => me.data.value?.user ?? null)
  const site = where.data
  const state = computed(() => {
    if (me.data.value && site.value) return 'ready'
    return (me.error.value ?? where.error.value) ? 'failed' : 'loading'
  })
  /** Counts the times that this page became someone else. */
  const changes = ref(0)
  /** Counts those at which it left an account. Nothing from before one may show after it. */
  const departures = ref(0)
  /** The name that we made up for someone who went straight to the bots. */
  const madeUp = remembered('made-up-name', (stored) => (typeof stored === 'string' ? stored : ''))
  const named = computed(() => user.value !== null && user.value.name !== madeUp.value)
  /** The account that was made on this page, if one was. */
  const signedUp = ref<string>()
  /** Set while the name dialog is open. */
  const asking = shallowRef<(answered: boolean) => void>()

  watch(
    me.data,
    (now, before) => {
      if (!before || now?.user?.id === before.user?.id) return
      changes.value++
      if (before.user) departures.value++
    },
    { flush: 'sync' },
  )

  function become(next: { user: User | null }): void {
    cache.cancelQueries({ key: [ME] })
    cache.setQueryData([ME], { user: next.user })
  }

  /** Asks the server again. Call it after anything that signs in or out. */
  async function refresh(): Promise<void> {
    await Promise.all([me.refetch(), site.value ?? where.refetch()])
  }

  async function signUp(name: string): Promise<void> {
    const made = await api('POST /users', { body: { name } })
    signedUp.value = made.user.id
    become(made)
  }

  /** Signs up, or renames. It looks first, so that a sign-in from another tab is never replaced. */
  async function takeName(name: string): Promise<void> {
    if (!user.value) await me.refetch(true)
    if (user.value) become(await api('PATCH /me', { body: { name }, retry: true }))
    else await signUp(name)
    madeUp.value = ''
  }

  /** Signs up without asking anything. */
  async function ensureUser(): Promise<void> {
    if (!user.value) await me.refetch(true)
    if (user.value) return
    const name = t('app.madeUpName')
    await signUp(name)
    madeUp.value = name
  }

  /** Asks for a name in a dialog, unless there is one. False if the dialog was closed. */
  async function askName(): Promise<boolean> {
    return named.value || new Promise((resolve) => (asking.value = resolve))
  }

  /** A path of the app, as a link for other people. */
  function link(path: string): string {
    return sharedLink(site.value?.localOnly === false ? site.value.url : location.origin, path)
  }

  return {
    user,
    site,
    state,
    changes,
    departures,
    named,
    signedUp,
    asking,
    refresh,
    takeName,
    ensureUser,
    askName,
    link,
  }
})
