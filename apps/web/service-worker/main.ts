// Served as /sw.js. It is a classic script, so it may share no code with the app: only types.
// This comes first, as a listener that answers a request is the last to hear of it.
import './cookie.ts'
import './push.ts'
import './shell.ts'

declare const self: ServiceWorkerGlobalScope

// A new release takes over once all of it is kept. Open tabs then reload: see pwa/release.ts.
self.addEventListener('install', () => void self.skipWaiting())
self.addEventListener('activate', (event) => event.waitUntil(self.clients.claim()))
