import type { Me, SignedIn, Site, User } from '@nobunaga/protocol'
import { defineStore } from 'pinia'
import { computed, ref, shallowRef } from 'vue'
import { t } from '../locales/i18n.ts'
import { remembered } from '../ui/remembered.ts'
import { api } from './client.ts'

/** Who this browser is, and where. The sign-in itself is a cookie that scripts cannot read. */
export const useSession = defineStore('session', () => {
  const user = shallowRef<User | null>(null)
  const site = shallowRef<Site | null>(null)
  const state = ref<'loading' | 'ready' | 'failed'>('loading')
  /** Counts the times that this page became someone else. */
  const changes = ref(0)
  /** The name that we made up for someone who went straight to the bots. */
  const madeUp = remembered('made-up-name', (stored) => (typeof stored === 'string' ? stored : ''))
  const named = computed(() => user.value !== null && user.value.name !== madeUp.value)
  /** Set while the name dialog is open. */
  const asking = shallowRef<(answered: boolean) => void>()

  function become(next: User | null): void {
    const other = state.value === 'ready' && next?.id !== user.value?.id
    user.value = next
    state.value = 'ready'
    if (other) changes.value++
  }

  async function load(): Promise<void> {
    const before = user.value
    const [me, where] = await Promise.all([
      api.get<Me>('/me'),
      site.value ?? api.get<Site>('/site'),
    ])
    site.value = where
    if (user.value === before) become(me.user)
  }

  /** Asks the server again. Call it after anything that signs in, signs out or renames. */
  async function refresh(): Promise<void> {
    await load().catch(() => {
      if (state.value === 'loading') state.value = 'failed'
    })
  }

  /** Signs up, or renames. It looks first, so that a sign-in from another tab is never replaced. */
  async function takeName(name: string): Promise<void> {
    if (!user.value) await load()
    if (user.value) {
      await api.patch('/me', { name }, { retry: true })
      become({ ...user.value, name })
    } else become((await api.post<SignedIn>('/users', { name })).user)
    madeUp.value = ''
  }

  /** Signs up without asking anything. */
  async function ensureUser(): Promise<void> {
    if (!user.value) await load()
    if (user.value) return
    const name = t('app.madeUpName')
    become((await api.post<SignedIn>('/users', { name })).user)
    madeUp.value = name
  }

  /** Asks for a name in a dialog, unless there is one. False if the dialog was closed. */
  async function askName(): Promise<boolean> {
    return named.value || new Promise((resolve) => (asking.value = resolve))
  }

  /** A path of the app, as a link for other people. */
  function link(path: string): string {
    const own = !site.value || site.value.localOnly
    return (own ? location.origin : site.value?.url.replace(/\/$/, '')) + path
  }

  return { user, site, state, changes, named, asking, refresh, takeName, ensureUser, askName, link }
})
