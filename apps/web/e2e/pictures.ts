// Retakes the README's pictures, from a real game on a server of its own: `npm run pictures`.
import { writeFile } from 'node:fs/promises'
import { chromium, type BrowserContextOptions, type Page } from '@playwright/test'
import config from '../../../playwright.config.ts'
import { ServerProcess } from '../../server/test/support/process.ts'
import { openPaused, playWell, unseenBattle } from './support/battle.ts'
import { skipTo } from './support/board.ts'
import { call, fastForward, moverOf, seat } from './support/table.ts'
import { movingWebp, type Frame } from './support/webp.ts'

const DESKTOP = { viewport: { width: 1280, height: 800 } }
const PHONE = { viewport: { width: 390, height: 740 }, deviceScaleFactor: 2, isMobile: true }

const server = await ServerProcess.start({ REVIEW_EFFORT: '100' })
const browser = await chromium.launch(config.use?.launchOptions)

async function open(options: BrowserContextOptions) {
  return browser.newPage({ baseURL: server.url, locale: 'en', reducedMotion: 'reduce', ...options })
}

async function take(page: Page, name: string) {
  await page.mouse.move(0, 0)
  await page.screenshot({ path: `docs/pictures/${name}.png` })
  console.log(`docs/pictures/${name}.png`)
}

async function fourPlayers(options: BrowserContextOptions) {
  const pages: Page[] = []
  for (const player of ['Hideyoshi', 'Mitsuhide', 'Nene', 'Katsuie']) {
    pages.push(await open(options))
    await call(pages.at(-1)!, 'POST', '/users', { name: player })
  }
  return pages
}

/** Two attacks of a last battle, taken with the page's clock stopped, so that no frame is late. */
async function battle() {
  const FRAME_MS = 100
  const viewport = { width: 600, height: 800 }
  const pages = await fourPlayers({ viewport, reducedMotion: 'no-preference' })
  const page = pages[0]!
  const advance = await openPaused(page, `/games/${(await unseenBattle(pages, playWell)).id}`)
  const devtools = await page.context().newCDPSession(page)
  // The stage is as high as its targets, of which each attack takes one away.
  const { x, y } = await page.locator('[data-scene]').evaluate((scene: HTMLElement) => {
    Object.assign(scene.parentElement!.style, { height: '230px', overflow: 'hidden' })
    // The first attack began before the clock stopped.
    scene.click()
    return scene.getBoundingClientRect().toJSON()
  })
  const clip = { x: Math.round(x), y: Math.round(y), width: 600, height: 230, scale: 1 }
  const frames: Frame[] = []
  for (let attack = 0; attack < 2; attack++) {
    while (await page.locator('[data-beat]').count()) {
      const shot = { format: 'webp', quality: 55, clip } as const
      const image = Buffer.from(
        (await devtools.send('Page.captureScreenshot', shot)).data,
        'base64',
      )
      const last = frames.at(-1)
      if (last?.image.equals(image)) last.ms += FRAME_MS
      else frames.push({ image, ms: FRAME_MS })
      await advance(FRAME_MS)
    }
    while (!(await page.locator('[data-beat], [data-result]').count())) await advance(FRAME_MS)
  }
  await writeFile('docs/pictures/battle.webp', movingWebp(frames, clip.width, clip.height))
  console.log('docs/pictures/battle.webp')
}

/** A game of four, seen by the player to move, who has chosen and not yet confirmed. */
async function choice(name: string, options: BrowserContextOptions, when: (view: any) => boolean) {
  const pages = await fourPlayers(options)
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
  await battle()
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
