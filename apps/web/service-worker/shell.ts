// The whole release is kept, in every language, so any page opens at once and without a connection.
import { matchPrecache, precacheAndRoute } from 'workbox-precaching'

declare const self: ServiceWorkerGlobalScope
/** The build puts the list of its files here. */
declare const RELEASE_FILES: { url: string; revision: string | null }[]

/** The API, its page, and files. The app's one page is at every other address. */
const NOT_THE_APP = /^\/api(\/|$|-docs$)|^[\w/-]+\.\w+$/

async function openPage(event: FetchEvent): Promise<Response> {
  return (await matchPrecache('/index.html')) ?? fetch(event.request)
}

self.addEventListener('fetch', (event) => {
  const { mode, method, url } = event.request
  if (mode === 'navigate' && method === 'GET' && !NOT_THE_APP.test(new URL(url).pathname))
    event.respondWith(openPage(event))
})
precacheAndRoute(RELEASE_FILES)

// Releases up to 0.3.0 kept their page here.
self.addEventListener('activate', (event) => event.waitUntil(caches.delete('shell')))
