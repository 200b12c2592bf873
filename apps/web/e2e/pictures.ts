// Retakes the README's pictures, from a real game on a server of its own: `npm run pictures`.
import { chromium, type BrowserContextOptions, type Page } from '@playwright/test'
import config from '../../../playwright.config.ts'
import { ServerProcess } from '../../server/test/support/process.ts'
import { skipTo } from './support/board.ts'
import { call, fastForward, moverOf, seat } from './support/table.ts'

const DESKTOP = { viewport: { width: 1280, height: 800 } }
const PHONE = { viewport: { width: 390, height: 740 }, deviceScaleFactor: 2, isMobile: true }

const server = await ServerProcess.start()
const browser = await chromium.launch(config.use?.launchOptions)

async function open(options: BrowserContextOptions) {
  return browser.newPage({ baseURL: server.url, locale: 'en', reducedMotion: 'reduce', ...options })
}

async function take(page: Page, name: string) {
  await page.mouse.move(0, 0)
  await page.screenshot({ path: `docs/pictures/${name}.png` })
  console.log(`docs/pictures/${name}.png`)
}

/** A game of four, seen by the player to move, who has chosen and not yet confirmed. */
async function choice(name: string, options: BrowserContextOptions, when: (view: any) => boolean) {
  const pages: Page[] = []
  for (const player of ['Hideyoshi', 'Mitsuhide', 'Nene', 'Katsuie']) {
    pages.push(await open(options))
    await call(pages.at(-1)!, 'POST', '/users', { name: player })
  }
  for (;;) {
    const id = await seat(pages, { moveSeconds: 86_400, rules: { hands: 'open' } })
    await fastForward(pages, id, when)
    const page = await moverOf(pages, id)
    if (!page) continue
    await page.goto(`/games/${id}`)
    await skipTo(page, '[data-move]')
    await page.locator('[data-move]').nth(1).click()
    return take(page, name)
  }
}

try {
  await choice(
    'board',
    DESKTOP,
    ({ board, legalMoves }) => board.campaign === 2 && legalMoves.length >= 4,
  )
  await choice(
    'phone',
    { ...PHONE, colorScheme: 'dark' },
    ({ board, legalMoves }) =>
      board.phase === 'battle' && board.campaign === 1 && legalMoves.length === 3,
  )
  const page = await open({ viewport: { width: 1280, height: 1000 } })
  await page.goto('/sample')
  await page.locator('[data-complete=true]').waitFor({ timeout: 300_000 })
  await page.locator('[data-moments] a').last().click()
  await page.evaluate(() => scrollTo(0, 0))
  await take(page, 'review')
} finally {
  await browser.close()
  await server.remove()
}
