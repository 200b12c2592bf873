// Frames a second during a last battle and its count, with the processor slowed four times: `npm run frames`.
import { chromium, type Page } from '@playwright/test'
import config from '../../../playwright.config.ts'
import { ServerProcess } from '../../server/test/support/process.ts'
import { playWell, unseenBattle } from './support/battle.ts'
import { call } from './support/table.ts'

const SCREENS = {
  phone: { viewport: { width: 360, height: 640 }, deviceScaleFactor: 2, isMobile: true },
  desktop: { viewport: { width: 1280, height: 800 } },
}

/** The milliseconds between frames, until the ending has been on show for three seconds. */
const GAPS = `new Promise((resolve) => {
  const gaps = []
  let before, end
  requestAnimationFrame(function note(now) {
    if (before) gaps.push(now - before)
    before = now
    if (document.querySelector('[data-ending]')) end ??= now + 3000
    if (now > end) resolve(gaps)
    else requestAnimationFrame(note)
  })
})`

const server = await ServerProcess.start()
const browser = await chromium.launch(config.use?.launchOptions)
try {
  for (const [screen, options] of Object.entries(SCREENS)) {
    const pages: Page[] = []
    for (const name of ['Hideyoshi', 'Mitsuhide', 'Nene', 'Katsuie', 'Oichi']) {
      pages.push(await browser.newPage({ baseURL: server.url, ...options }))
      await call(pages.at(-1)!, 'POST', '/users', { name })
    }
    const { id } = await unseenBattle(pages, playWell)
    const page = pages[0]!
    const devtools = await page.context().newCDPSession(page)
    await devtools.send('Emulation.setCPUThrottlingRate', { rate: 4 })
    await page.goto(`/games/${id}`)
    await page.locator('[data-beat]').waitFor()
    const gaps = await page.evaluate<number[]>(GAPS)
    const seconds = gaps.reduce((sum, gap) => sum + gap) / 1000
    const late = gaps.filter((gap) => gap > 25).length
    console.log(
      `${screen}: ${(gaps.length / seconds).toFixed(1)} frames a second over ${seconds.toFixed(0)} s;`,
      `${late} of ${gaps.length} late, the longest ${Math.max(...gaps).toFixed(0)} ms`,
    )
    for (const one of pages) await one.close()
  }
} finally {
  await browser.close()
  await server.remove()
}
