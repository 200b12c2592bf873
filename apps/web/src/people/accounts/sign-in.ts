import { isOwnPath, type User } from '@nobunaga/protocol'
import { computed, reactive, shallowRef, watch } from 'vue'
import { useRoute, useRouter } from 'vue-router'
import { useAction, type Action } from '../../base/api/action.ts'
import { api, refusedAs } from '../../base/api/client.ts'
import { useSession } from '../../base/api/session.ts'

export interface SigningIn {
  /** The page to go on to. */
  readonly next: string | undefined
  /** Whom a link or code would sign in, once the person has said yes. */
  readonly offer: User | undefined
  readonly action: Action
  /** Takes a short code or a whole link, as typed or pasted. */
  enter(typed: string): Promise<void>
  accept(): Promise<void>
  /** Goes on, once the browser has been signed in. */
  finish(): Promise<void>
}

/** A link is spent only by a tap, as some mail scanners run a page's scripts. */
export function useSigningIn(): SigningIn {
  const route = useRoute()
  const router = useRouter()
  const session = useSession()
  const action = useAction()
  const offer = shallowRef<User>()
  let secret = ''
  const next = computed(() => {
    const { next } = route.query
    return typeof next === 'string' && isOwnPath(next) ? next : undefined
  })

  async function goOn(): Promise<void> {
    await router.replace(next.value ?? '/')
  }

  async function look(given: string): Promise<void> {
    offer.value = undefined
    secret = given
    await session.refresh()
    const { user } = await api('POST /sign-ins/preview', { body: { secret }, retry: true })
    if (user.id === session.user?.id) await goOn()
    else offer.value = user
  }

  async function accept(): Promise<void> {
    try {
      await api('POST /sign-ins', { body: { secret } })
    } catch (error) {
      if (refusedAs(error, 'dead-link')) offer.value = undefined
      throw error
    }
    await finish()
  }

  async function finish(): Promise<void> {
    await session.refresh()
    await goOn()
  }

  async function enter(typed: string): Promise<void> {
    await look(typed.replace(/^.*#/, '').trim())
    if (offer.value && !session.user) await accept()
  }

  async function follow(hash: string): Promise<void> {
    try {
      await look(hash.slice(1))
    } catch (error) {
      // An old mail's link has nothing left to do in a browser that is signed in.
      if (!(refusedAs(error, 'dead-link') && session.user && next.value)) throw error
      await goOn()
    }
  }

  watch(
    () => route.hash,
    (hash) => void (hash.length > 1 && route.path === '/sign-in' && action.run(() => follow(hash))),
    { immediate: true },
  )
  return reactive({ next, offer, action, enter, accept, finish })
}
