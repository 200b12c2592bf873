import type { MyNotices, PushedNotice } from '@nobunaga/protocol'

declare const self: ServiceWorkerGlobalScope

/** Uses a tab of the app where one is open. After a move of the server, the address is another. */
async function open(url: string): Promise<unknown> {
  const { origin, pathname, search } = new URL(url)
  if (origin !== self.location.origin) return self.clients.openWindow(url)
  const tabs = await self.clients.matchAll({ type: 'window' })
  const tab = tabs.find((one) => one.url === url) ?? tabs[0]
  if (tab && (await bringUp(tab, url).catch(() => null))) return

  // An iPhone lists the tab of an app that was killed, refuses to focus it, and may then open the
  // app at its first page. So the app is left word of where to go.
  await leaveWord(pathname + search).catch(() => undefined)
  for (const listed of tabs) listed.postMessage('tapped')
  return (await self.clients.openWindow(url))?.postMessage('tapped')
}

async function bringUp(tab: WindowClient, url: string): Promise<WindowClient | null> {
  const focused = await tab.focus()
  return tab.url === url ? focused : focused.navigate(url)
}

/** The app's `followTappedPush` reads it. */
async function leaveWord(path: string): Promise<void> {
  const cache = await caches.open('tapped')
  await cache.put('/tapped', new Response(JSON.stringify({ path, at: Date.now() })))
}

/** It takes the place of the game's last one. Safari ignores `tag`, so that is closed first. */
async function show({ title, text, url, game }: PushedNotice): Promise<void> {
  const tag = game ?? url
  const earlier = await self.registration.getNotifications({ tag }).catch(() => [])
  for (const notification of earlier) notification.close()
  const options = { body: text, icon: '/icon-192.png', data: url, tag, renotify: true }
  await self.registration.showNotification(title, options)
}

/** Unless the player has turned push off here. Another browser may share the sign-in, and keeps its own. */
async function renew(replaces: string | undefined): Promise<void> {
  const { ownPushes, pushKey } = (await (await fetch('/api/me/notices')).json()) as MyNotices
  const ownPush = ownPushes.find(({ endpoint }) => !replaces || endpoint === replaces)
  if (!ownPush) return
  const subscription = await self.registration.pushManager.subscribe({
    userVisibleOnly: true,
    applicationServerKey: pushKey,
  })
  const { endpoint, keys } = subscription.toJSON()
  await fetch('/api/me/push', {
    method: 'PUT',
    headers: { 'content-type': 'application/json' },
    body: JSON.stringify({
      endpoint,
      keys,
      replaces,
      language: ownPush.language,
    }),
  })
}

// Every push shows something, even beside an open tab: iOS ends a subscription that stays silent.
self.addEventListener('push', (event) => event.waitUntil(show(event.data?.json() as PushedNotice)))

self.addEventListener('pushsubscriptionchange', (event) =>
  event.waitUntil(renew(event.oldSubscription?.endpoint)),
)

self.addEventListener('notificationclick', (event) => {
  event.notification.close()
  event.waitUntil(open(event.notification.data as string))
})
