/** Where the built program finds its other parts. Every bundled file lies in `apps/server/dist`. */
export const FILES = {
  worker: new URL('worker.js', import.meta.url),
  web: new URL('../../web/dist/', import.meta.url),
}
