// Served as /sw.js. It is a classic script, so it may share no code with the app: only types.
import './push.ts'
import './shell.ts'

declare const self: ServiceWorkerGlobalScope

// It keeps nothing that belongs to one release, so a new one can take over open tabs at once.
self.addEventListener('install', () => void self.skipWaiting())
self.addEventListener('activate', (event) => event.waitUntil(self.clients.claim()))
