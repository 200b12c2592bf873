import { sharedLink, type RouteReply, type User } from '@nobunaga/protocol'
import { useQuery, useQueryCache } from '@pinia/colada'
import { defineStore } from 'pinia'
import { computed, ref, shallowRef, watch } from 'vue'
import { t } from '../words/i18n.ts'
import { readAllAgain, remembered } from '../ui/remembered.ts'
import { wipePerson, wipeTab } from '../ui/storage.ts'
import { api } from './client.ts'
import { invitationAt } from './invitation.ts'
import { keep, kept } from './kept.ts'
import { silent } from './silence.ts'
import type { Read } from './stale.ts'

const ME = 'GET /me' satisfies Read
const SITE = 'GET /site' satisfies Read

function readUser(stored: unknown): User | null {
  const user = stored as Partial<User> | null | undefined
  return typeof user?.id === 'string' && typeof user.name === 'string' ? (user as User) : null
}

/** Who this browser is, and where. The sign-in itself is a cookie that scripts cannot read. */
export const useSession = defineStore('session', () => {
  const cache = useQueryCache()
  /** Whom the server last named, in any tab. The app opens as them, and then asks. */
  const known = remembered('me', readUser, { shared: true })
  const me = useQuery({
    key: [ME],
    query: () => api(ME),
    initialData: () => (known.value ? { user: known.value } : undefined),
  })
  const where = useQuery({
    key: [SITE],
    query: () => api(SITE),
    initialData: () => kept<RouteReply<typeof SITE>>(known.value?.id, SITE)?.value,
  })
  const user = computed(() => me.data.value?.user ?? null)
  const site = where.data
  const state = computed(() => {
    if (me.data.value && site.value) return 'ready'
    return silent.value || (me.error.value ?? where.error.value) ? 'failed' : 'loading'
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
      const next = now?.user ?? null
      if (known.value && known.value.id !== next?.id) wipePerson()
      known.value = next
      if (!before || next?.id === before.user?.id) return
      changes.value++
      if (!before.user) return
      wipeTab()
      readAllAgain()
      departures.value++
    },
    { flush: 'sync' },
  )
  // Another tab has signed out, or in as someone else.
  watch(known, (now) => {
    if (!user.value || now?.id === user.value.id) return
    become({ user: now })
    void me.refetch()
  })
  watch([site, user], () => site.value && keep(user.value?.id, SITE, site.value))

  function become(next: { user: User | null }): void {
    cache.cancelQueries({ key: [ME] })
    cache.setQueryData([ME], { user: next.user })
  }

  /** Asks the server again. Call it after anything that signs in or out. */
  async function refresh(): Promise<void> {
    await Promise.all([me.refetch(), site.value ?? where.refetch()])
  }

  async function signUp(name: string): Promise<void> {
    const made = await api('POST /users', { body: { name, invitation: invitationAt(location) } })
    signedUp.value = made.user.id
    become(made)
  }

  /** Call it once the server has ended this sign-in. Nothing of its account stays on the device. */
  function signedOut(): void {
    wipePerson({ unsentToo: true })
    become({ user: null })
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
    signedOut,
    takeName,
    ensureUser,
    askName,
    link,
  }
})
