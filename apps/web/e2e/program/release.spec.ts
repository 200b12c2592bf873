import { readFileSync } from 'node:fs'
import { button, skipTo } from '../support/board.ts'
import { moverOf, seat } from '../support/table.ts'
import { expect, test, WORKER } from '../support/test.ts'

const gzipped = (path: string) =>
  readFileSync(new URL(`../../dist${path}.gz`, import.meta.url)).length

test('a game’s page needs at most 150 kB of compressed script', async ({ visitor }) => {
  // The heaviest case: the longest texts, and a list to seal.
  const pages = [await visitor('Nene', { locale: 'ja' }), await visitor('Matsu', { locale: 'ja' })]
  const id = await seat(pages, { pace: 'rounds' })
  const mover = await moverOf(pages, id)
  const page = pages.find((other) => other !== mover)!
  const scripts = new Set<string>()
  page.context().on('request', (request) => {
    const { pathname } = new URL(request.url())
    if (/^\/assets\/.*\.js$/.test(pathname)) scripts.add(pathname)
  })
  await page.goto(`/games/${id}`)
  await skipTo(page, '[data-wish]')
  await page.waitForLoadState('networkidle')

  const bytes = [...scripts].reduce((sum, path) => sum + gzipped(path), 0)
  console.log(`A game’s page: ${bytes} bytes of gzipped script in ${scripts.size} files`)
  expect(bytes).toBeLessThanOrEqual(150_000)
})

test('assets come compressed, and are cached for good', async ({ visitor }) => {
  const page = await visitor()
  const script = page.waitForResponse(/\/assets\/frame-.*\.js$/)
  await page.goto('/')
  expect(await (await script).allHeaders()).toMatchObject({
    'content-encoding': 'br',
    'cache-control': expect.stringContaining('immutable'),
  })
})

test('an open tab survives a release that has replaced its parts', async ({ visitor }) => {
  const page = await visitor('Nene')
  await page.goto('/')
  await expect(page.locator('[data-my-games]')).toBeVisible()
  // A part of this page that failed to load would reload it, before the click.
  await page.waitForLoadState('networkidle')
  let oldTab = true
  page.on('request', (request) => (oldTab &&= !request.isNavigationRequest()))
  await page.route(/\/assets\//, (route) =>
    oldTab ? route.fulfill({ status: 404 }) : route.continue(),
  )
  // Another part fails after the page's own, and before the reload.
  await page.evaluate(() => {
    const later = () =>
      dispatchEvent(Object.assign(new Event('vite:preloadError'), { payload: {} }))
    addEventListener('vite:preloadError', () => setTimeout(later), { once: true, capture: true })
  })
  const reloaded = page.waitForEvent('load')
  await page.getByRole('link', { name: 'Open a table' }).click()
  await reloaded
  await expect(button(page, 'Open the table')).toBeVisible()
})

test('the app can be installed, and opens while its server is away @whole-browser', async ({
  visitor,
  server,
}) => {
  const page = await visitor('Nene', WORKER)
  await page.goto('/')
  await page.waitForFunction(() => navigator.serviceWorker.controller)
  await expect(page.locator('[data-my-games]')).toBeVisible()
  const devtools = await page.context().newCDPSession(page)
  const { installabilityErrors } = await devtools.send('Page.getInstallabilityErrors')
  expect(installabilityErrors.filter(({ errorId }) => errorId !== 'in-incognito')).toEqual([])

  await server.kill()
  await page.goto('/?again')
  await expect(page.locator('[data-offline]')).toBeVisible()
  await server.start()
  await expect(page.getByRole('heading', { name: 'Welcome, Nene' })).toBeVisible()
})
