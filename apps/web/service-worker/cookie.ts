// Only the reply to a real navigation renews the sign-in's cookie, as Safari shortens one that a
// fetch sets. A preload is that navigation, and goes out even when the page comes from the cache.
declare const self: ServiceWorkerGlobalScope

self.addEventListener('activate', (event) =>
  event.waitUntil(self.registration.navigationPreload.enable()),
)

self.addEventListener('fetch', (event) => {
  if (event.request.mode === 'navigate')
    event.waitUntil(event.preloadResponse.catch(() => undefined))
})

export {}
