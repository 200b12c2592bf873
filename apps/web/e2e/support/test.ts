import { test as base, expect, type BrowserContextOptions, type Page } from '@playwright/test'
import { ServerProcess } from '../../../server/test/support/process.ts'

export { expect }

export const PHONE = { viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true }

/** Opens a browser profile of its own. With a name, it is signed in. */
export type Visitor = (name?: string, options?: BrowserContextOptions) => Promise<Page>

export const test = base.extend<
  { visitor: Visitor },
  { server: ServerProcess; settings: Record<string, string> }
>({
  /** For `test.use`. Tests with the same settings share a server. */
  settings: [{}, { scope: 'worker', option: true }],

  server: [
    async ({ settings }, use) => {
      const server = await ServerProcess.start({ RATE_LIMIT: 'off', ...settings })
      await use(server)
      await server.remove()
    },
    { scope: 'worker', timeout: 120_000 },
  ],

  async visitor({ browser, server }, use) {
    const pages: Page[] = []
    const faults: string[] = []
    await use(async (name, options) => {
      const context = await browser.newContext({ baseURL: server.url, ...options })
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
