import type { MyNotices } from '@nobunaga/protocol'
import { useMediaQuery } from '@vueuse/core'
import { api } from '../base/api/client.ts'
import { language } from '../base/words/i18n.ts'

const installed = useMediaQuery('(display-mode: standalone)')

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
    if (subscription) await register(subscription)
    return subscription !== null
  })
}

/** The subscription that this sign-in had is gone, at the push service or in the browser. */
export async function renew(known: MyNotices): Promise<void> {
  if (isAlive(known, await ownEndpoint())) return
  // One tab at a time, and by what the server knows then, or each would end the other's.
  await navigator.locks.request('push', async () => {
    const mine = await api('GET /me/notices')
    if (isAlive(mine, await ownEndpoint())) return
    await register(await freshSubscription(mine.pushKey), mine.ownPush?.endpoint)
  })
}

function isAlive({ ownPush }: MyNotices, endpoint: string | undefined): boolean {
  return !ownPush || (!ownPush.ended && ownPush.endpoint === endpoint)
}

async function register(subscription: PushSubscription, replaces?: string): Promise<void> {
  const { endpoint = '', keys: { p256dh = '', auth = '' } = {} } = subscription.toJSON()
  await api('PUT /me/push', {
    body: { endpoint, keys: { p256dh, auth }, replaces, language: language.value },
    retry: true,
  })
}

/** The one before may have ended at the push service, or be for another server's key. */
async function freshSubscription(applicationServerKey: string): Promise<PushSubscription> {
  const { pushManager } = await navigator.serviceWorker.ready
  await (await pushManager.getSubscription())?.unsubscribe()
  return pushManager.subscribe({ userVisibleOnly: true, applicationServerKey })
}
