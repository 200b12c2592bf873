import type { MyNotices } from '@nobunaga/protocol'
import { useMediaQuery } from '@vueuse/core'
import { api } from '../base/api/client.ts'
import { remembered } from '../base/ui/remembered.ts'
import { language } from '../base/words/i18n.ts'
import { renewalOf } from './renewal.ts'

const installed = useMediaQuery('(display-mode: standalone)')
const lastEndpoint = remembered(
  'push-endpoint',
  (stored) => (typeof stored === 'string' ? stored : undefined),
  { shared: true },
)

/** `install` is an iPhone or iPad, where only an app on the home screen gets push. */
export function pushSupport(): 'works' | 'blocked' | 'install' | 'none' {
  if (!isSecureContext) return 'none'
  if ('serviceWorker' in navigator && 'PushManager' in window && 'Notification' in window)
    return Notification.permission === 'denied' ? 'blocked' : 'works'
  // An iPad says that it is a Mac.
  const apple = /iPhone|iPad|Macintosh/.test(navigator.userAgent) && navigator.maxTouchPoints > 0
  return apple && !installed.value ? 'install' : 'none'
}

export async function ownEndpoint(): Promise<string | undefined> {
  if (pushSupport() !== 'works') return undefined
  const registration = await navigator.serviceWorker.getRegistration()
  return (await registration?.pushManager.getSubscription())?.endpoint
}

/** Call it straight from a tap, or Safari will not ask. False if the browser would not subscribe. */
export async function subscribe(applicationServerKey: string): Promise<boolean> {
  if ((await Notification.requestPermission()) !== 'granted') return false
  return navigator.locks.request('push', async () => {
    const subscription = await freshSubscription(applicationServerKey).catch(() => null)
    if (subscription) await register(subscription, lastEndpoint.value)
    return subscription !== null
  })
}

/** Subscribes anew if this browser's subscription is gone, here or at the push service. */
export async function renew(known: MyNotices): Promise<void> {
  if (!(await neededRenewal(known))) return
  // One tab at a time, and by what the server knows then, or each would end the other's.
  await navigator.locks.request('push', async () => {
    const mine = await api('GET /me/notices')
    const renewal = await neededRenewal(mine)
    if (renewal) await register(await freshSubscription(mine.pushKey), renewal.replaces)
  })
}

async function neededRenewal({ ownPushes }: MyNotices): Promise<ReturnType<typeof renewalOf>> {
  const live = await ownEndpoint()
  if (ownPushes.some(({ endpoint }) => endpoint === live)) lastEndpoint.value = live
  return renewalOf(ownPushes, { live, last: lastEndpoint.value })
}

async function register(subscription: PushSubscription, replaces?: string): Promise<void> {
  const { endpoint = '', keys: { p256dh = '', auth = '' } = {} } = subscription.toJSON()
  await api('PUT /me/push', {
    body: { endpoint, keys: { p256dh, auth }, replaces, language: language.value },
    retry: true,
  })
  lastEndpoint.value = endpoint
}

/** The one before may have ended at the push service, or be for another server's key. */
async function freshSubscription(applicationServerKey: string): Promise<PushSubscription> {
  const { pushManager } = await navigator.serviceWorker.ready
  await (await pushManager.getSubscription())?.unsubscribe()
  return pushManager.subscribe({ userVisibleOnly: true, applicationServerKey })
}
