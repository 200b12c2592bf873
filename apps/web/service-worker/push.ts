import type { PushedNotice } from '@nobunaga/protocol'

declare const self: ServiceWorkerGlobalScope

/** Uses a tab of the app where one is open. After a move of the server, the address is another. */
async function open(url: string): Promise<unknown> {
  const tabs = await self.clients.matchAll({ type: 'window' })
  const showing = tabs.find((tab) => tab.url === url)
  if (showing) return showing.focus()
  const [tab] = tabs
  if (!tab || new URL(url).origin !== self.location.origin) return self.clients.openWindow(url)
  return (await tab.focus()).navigate(url)
}

// Every push shows something, even beside an open tab: iOS ends a subscription that stays silent.
self.addEventListener('push', (event) => {
  const { title, text, url, game } = event.data?.json() as PushedNotice
  const options = {
    body: text,
    icon: '/icon-192.png',
    data: url,
    tag: game ?? 'test',
    renotify: true,
  }
  event.waitUntil(self.registration.showNotification(title, options))
})

self.addEventListener('notificationclick', (event) => {
  event.notification.close()
  event.waitUntil(open(event.notification.data as string))
})
