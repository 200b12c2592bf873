import { once } from 'node:events'
import { get, type IncomingMessage } from 'node:http'
import { setTimeout as sleep } from 'node:timers/promises'
import { chromium, type Browser, type BrowserContext } from '@playwright/test'
import { COOKIE } from '../../../apps/server/src/people/accounts/guard.ts'
import { ServerProcess } from '../../../apps/server/test/support/process.ts'
import { findChromium, findProgram } from '../../../scripts/programs.js'
import { withPostgres } from '../database.ts'
import { median, printTable, timed, withSpread } from '../figures.ts'
import { roundTripsInARow, slowLink, type Exchange, type Link } from './link.ts'
import { setScenes, type Scene } from './scenes.ts'

/** How many times one request's time a notice's address may take. */
const TARGETS = { 'First visit': 5, Cached: 2 }
const PHONE = { viewport: { width: 360, height: 640 }, isMobile: true, hasTouch: true }
const PATIENCE_MS = 120_000

type Visit = keyof typeof TARGETS

interface Opened {
  readonly start: number
  readonly ms: number
  /** The page's own thread. Unlike `ms`, it hardly grows on a busy machine. */
  readonly cpuMs: number
  /** Those that were answered before the page was open. */
  readonly exchanges: readonly Exchange[]
}

/**
 * How long pages take to open over a slow link: all, or those named, such as `Notice`.
 * `waterfall` opens each once, and lists its requests.
 */
export async function opening(args: readonly string[]): Promise<void> {
  await withPostgres(async (fresh) => {
    const server = await ServerProcess.start({ RATE_LIMIT: 'off', DATABASE_URL: await fresh() })
    const link = await slowLink(Number(server.env.PORT))
    const executablePath = findProgram('chromium-headless-shell') ?? findChromium()
    const browser = await chromium.launch({ executablePath })
    try {
      await measure(server, link, browser, args)
    } finally {
      await browser.close()
      link.close()
      await server.remove()
    }
  })
}

async function measure(
  server: ServerProcess,
  link: Link,
  browser: Browser,
  args: readonly string[],
): Promise<void> {
  const waterfall = args.includes('waterfall')
  const { token, scenes } = await setScenes(server.url)
  async function newPhone(): Promise<BrowserContext> {
    const phone = await browser.newContext({ ...PHONE, locale: 'en', baseURL: link.url })
    phone.setDefaultTimeout(PATIENCE_MS)
    await phone.addCookies([{ name: COOKIE, value: token, url: link.url, httpOnly: true }])
    return phone
  }
  const usedPhone = await newPhone()
  await install(usedPhone)

  async function visit(kind: Visit, scene: Scene): Promise<Opened> {
    const phone = kind === 'Cached' ? usedPhone : await newPhone()
    const opened = await open(phone, link, scene)
    if (phone !== usedPhone) await phone.close()
    return opened
  }

  const one = await oneRequestMs(link)
  const rows = []
  const named = Object.entries(scenes).filter(([name]) => args.includes(name))
  for (const [Page, scene] of named.length > 0 ? named : Object.entries(scenes))
    for (const kind of Object.keys(TARGETS) as Visit[]) {
      const runs: Opened[] = []
      while (runs.length < (waterfall ? 1 : 3)) runs.push(await visit(kind, scene))
      if (waterfall) for (const run of runs) printWaterfall(`${Page}: ${kind}`, run)
      const typical = (of: (run: Opened) => number): number => median(runs.map(of))
      rows.push({
        Page,
        Visit: kind,
        ms: withSpread(runs.map(({ ms }) => ms)),
        Ratio: typical(({ ms }) => ms / one),
        Target: Page === 'Notice' ? TARGETS[kind] : '',
        'Round trips in a row': typical(({ exchanges }) => roundTripsInARow(exchanges)),
        'CPU, ms': typical(({ cpuMs }) => cpuMs),
        Requests: typical(({ exchanges }) => exchanges.length),
        kB: typical(({ exchanges }) => exchanges.reduce((sum, { bytes }) => sum + bytes / 1000, 0)),
      })
    }
  printTable(`Opening a page. One request on a new connection takes ${Math.round(one)} ms.`, rows)
}

async function oneRequestMs(link: Link): Promise<number> {
  async function request(): Promise<void> {
    const asked = get(`${link.url}/api/site`, { agent: false })
    const [reply] = (await once(asked, 'response')) as [IncomingMessage]
    await once(reply.resume(), 'end')
  }
  link.reset()
  return median([await timed(request), await timed(request), await timed(request)])
}

/** An earlier visit, long enough for the service worker to keep the release. */
async function install(phone: BrowserContext): Promise<void> {
  const page = await phone.newPage()
  await page.goto('/')
  while (!(await page.evaluate('!!navigator.serviceWorker.controller'))) await sleep(200)
  await page.close()
}

/** As after a tap on a notice: in a new tab, with no connection open and no worker running. */
async function open(phone: BrowserContext, link: Link, scene: Scene): Promise<Opened> {
  const address = await scene.address()
  const page = await phone.newPage()
  const devtools = await phone.newCDPSession(page)
  await devtools.send('ServiceWorker.enable')
  await devtools.send('ServiceWorker.stopAllWorkers')
  await devtools.send('Performance.enable', { timeDomain: 'threadTicks' })
  await page.addInitScript(`
    window.opened = new Promise((resolve) => {
      const shows = (selector) => document.querySelector(selector)
      const drawn = () => resolve({ start: performance.timeOrigin, ms: performance.now() })
      new MutationObserver((_, observer) => {
        if (!${JSON.stringify(scene.shows)}.every(shows)) return
        observer.disconnect()
        requestAnimationFrame(() => setTimeout(drawn))
      }).observe(document, { subtree: true, childList: true, attributes: true })
      setTimeout(resolve, ${PATIENCE_MS})
    })`)
  link.reset()
  await page.goto(address, { waitUntil: 'commit' })
  const time = await page.evaluate<Pick<Opened, 'start' | 'ms'> | undefined>('window.opened')
  if (!time) throw new Error(`${address} never showed ${scene.shows.join(' and ')}.`)
  const { metrics } = await devtools.send('Performance.getMetrics')
  const cpuMs = 1000 * (metrics.find(({ name }) => name === 'TaskDuration')?.value ?? NaN)
  const exchanges = link.exchanges.filter(({ end }) => end <= time.start + time.ms)
  await page.close()
  return { ...time, cpuMs, exchanges }
}

function printWaterfall(title: string, { start, exchanges }: Opened): void {
  const rows = exchanges.map((exchange) => ({
    'From, ms': Math.round(exchange.start - start),
    'To, ms': Math.round(exchange.end - start),
    Bytes: exchange.bytes,
    Request: exchange.name + (exchange.shakes ? ', on a new connection' : ''),
  }))
  printTable(title, rows)
}
