import { button } from '../support/board.ts'
import { expect, PHONE, test, WORKER } from '../support/test.ts'

test('a tapped push leads to its page though the tab will not be focused, and a page renews the cookie', async ({
  visitor,
  server,
}) => {
  const page = await visitor('Toshiie', WORKER)
  const context = page.context()
  const started = context.waitForEvent('serviceworker')
  await page.goto('/')
  const worker = await started
  await page.waitForFunction(() => navigator.serviceWorker.controller?.state === 'activated')

  // As on an iPhone whose app was killed, where the window that opens has ignored its address.
  await worker.evaluate(async (data) => {
    const scope = self as any
    scope.WindowClient.prototype.focus = () => Promise.reject(new TypeError('Refused'))
    scope.clients.openWindow = async () => null
    await new Promise((waitUntil) => {
      const notification = { data, close: () => undefined }
      scope.dispatchEvent(
        Object.assign(new Event('notificationclick'), { notification, waitUntil }),
      )
    })
  }, `${server.url}/rules`)
  await expect(page).toHaveURL('/rules')

  const inDays = (days: number) => Date.now() / 1000 + days * 86_400
  const cookie = async () => (await context.cookies())[0]!
  await context.addCookies([{ ...(await cookie()), expires: inDays(7) }])
  await page.reload()
  await expect.poll(async () => (await cookie()).expires).toBeGreaterThan(inDays(399))
})

test('the screen is kept awake from the first tap, if it was refused before', async ({
  visitor,
}) => {
  const page = await visitor(undefined, PHONE)
  await page.addInitScript(() => {
    const locks = Object.assign(window, { asked: 0 })
    navigator.wakeLock.request = async () => {
      if (++locks.asked === 1) throw new DOMException('It takes a tap', 'NotAllowedError')
      return Object.assign(new EventTarget(), { released: false, release: async () => {} }) as any
    }
  })
  const asked = () => page.evaluate(() => (window as any).asked)
  await page.goto('/score')
  await button(page, 'Start keeping score').tap()
  await expect.poll(asked).toBe(1)
  for (let n = 0; n < 2; n++) await page.locator('main').dispatchEvent('click')
  expect(await asked()).toBe(2)
})

test('a browser that is too old is told the minimum', async ({ visitor }) => {
  const page = await visitor(undefined, PHONE)
  await page.goto('/')
  await expect(page.locator('main')).toBeVisible()
  await expect(page.locator('#too-old')).toBeHidden()

  await page.route('**/*.js', (route) => route.abort())
  await page.route('**/*.css', async (route) => {
    const css = await (await route.fetch()).text()
    await route.fulfill({ contentType: 'text/css', body: css.replaceAll(':has(', ':unknown(') })
  })
  await page.reload()
  await expect(page.getByText('Safari 16.4')).toBeVisible()
})
