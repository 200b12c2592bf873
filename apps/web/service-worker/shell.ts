// The whole release is kept, in every language, so any page opens at once and without a connection.
import { withPreloads, type Opening } from '@nobunaga/protocol/preloads'
import { matchPrecache, precacheAndRoute } from 'workbox-precaching'

declare const self: ServiceWorkerGlobalScope
/** The build puts the list of its files here. */
declare const RELEASE_FILES: { url: string; revision: string | null }[]

/** The API, its page, and files. The app's one page is at every other address. */
const NOT_THE_APP = /^\/api(\/|$|-docs$)|^[\w/-]+\.\w+$/

async function openPage({ request }: FetchEvent): Promise<Response> {
  const [page, openings] = await Promise.all(['/index.html', '/openings.json'].map(matchPrecache))
  if (!page || !openings) return fetch(request)
  const path = new URL(request.url).pathname
  const html = withPreloads(await page.text(), (await openings.json()) as Opening[], { path })
  // They hold the content security policy.
  const headers = new Headers(page.headers)
  headers.delete('content-length')
  return new Response(html, { headers })
}

self.addEventListener('fetch', (event) => {
  const { mode, method, url } = event.request
  if (mode === 'navigate' && method === 'GET' && !NOT_THE_APP.test(new URL(url).pathname))
    event.respondWith(openPage(event))
})
precacheAndRoute(RELEASE_FILES)

// Releases up to 0.3.0 kept their page here.
self.addEventListener('activate', (event) => event.waitUntil(caches.delete('shell')))
