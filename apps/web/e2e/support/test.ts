import { test as base, expect, type BrowserContextOptions, type Page } from '@playwright/test'
import { createDatabase } from '../../../server/test/support/cluster.ts'
import { ServerProcess } from '../../../server/test/support/process.ts'

export { expect }

export const PHONE = { viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true }
/** Any other visitor has silenced the coach. */
export const NEWCOMER = { newcomer: true }
export const WORKER = { serviceWorkers: 'allow' } as const

/** Any other visitor taps each attack's scene away, which takes seconds. */
export const WATCHING = { watching: true }

/** Any other visitor has turned the sound off, as playing it keeps two threads busy. */
export const HEARING = { hearing: true }

/** A `storageState` would do the same, but opens a page of its own for it. */
function turnOff(setting: string) {
  if (location.protocol === 'http:') localStorage[`nobunaga.${setting}`] ??= 'false'
}

function tapScenesAway() {
  const tap = () => document.querySelector<HTMLElement>('[data-scene]')?.click()
  const changes = { childList: true, subtree: true, attributes: true }
  new MutationObserver(() => setTimeout(tap)).observe(document, changes)
}

/** Opens a browser profile of its own. With a name, it is signed in. */
export type Visitor = (
  name?: string,
  options?: BrowserContextOptions & { newcomer?: boolean; watching?: boolean; hearing?: boolean },
) => Promise<Page>

type Settings = Record<string, string>

/** Settings under which `HOURS_LATER` moves the clock. Only the embedded database's moves with it. */
export const MOVABLE_CLOCK = {
  NODE_OPTIONS: `--import=${new URL('later.js', import.meta.url)}`,
  HOURS_LATER: '0',
}

export async function startServer(settings: Settings = {}) {
  const cluster = process.env.TEST_CLUSTER_URL
  const database = cluster &&
    !settings.HOURS_LATER && { DATABASE_URL: await createDatabase(cluster) }
  return ServerProcess.start({ RATE_LIMIT: 'off', ...database, ...settings })
}

export const test = base.extend<
  { visitor: Visitor; server: ServerProcess; settings: Settings | undefined },
  { sharedServer: ServerProcess }
>({
  /** For `test.use`. A test with settings has a server to itself, so it may move that clock. */
  settings: [undefined, { option: true }],

  sharedServer: [
    // eslint-disable-next-line no-empty-pattern -- Playwright reads the pattern.
    async ({}, use) => {
      const server = await startServer()
      await use(server)
      await server.remove()
    },
    { scope: 'worker', timeout: 120_000 },
  ],

  async server({ settings, sharedServer }, use) {
    if (!settings) return use(sharedServer)
    const server = await startServer(settings)
    await use(server)
    await server.remove()
  },

  async visitor({ browser, server }, use, { title, repeatEachIndex }) {
    const seed = encodeURIComponent(`${title} ${repeatEachIndex}`)
    await fetch(`${server.url}/api/health`, { headers: { 'x-seed': seed } })
    const pages: Page[] = []
    const faults: string[] = []
    await use(async (name, { newcomer, watching, hearing, ...options } = {}) => {
      const context = await browser.newContext({ baseURL: server.url, ...options })
      if (!newcomer) await context.addInitScript(turnOff, 'teaching')
      if (!hearing) await context.addInitScript(turnOff, 'sound')
      if (!watching) await context.addInitScript(tapScenesAway)
      if (name) await context.request.post('/api/users', { data: { name }, failOnStatusCode: true })
      const page = await context.newPage()
      page.on('pageerror', (error) => faults.push(error.stack ?? error.message))
      page.on('console', (line) => {
        // The browser itself reports each refused request and lost socket.
        const network = /^(Failed to load resource|WebSocket connection)/.test(line.text())
        if (line.type() === 'error' && !network) faults.push(line.text())
      })
      pages.push(page)
      return page
    })
    for (const page of pages) await page.context().close()
    expect(faults.filter((fault) => !fault.includes('dynamically imported module'))).toEqual([])
  },
})
