import type { Page } from '@playwright/test'
import { expectAccessible } from '../support/access.ts'
import { button } from '../support/board.ts'
import { call, seat } from '../support/table.ts'
import { expect, PHONE, test, type Visitor } from '../support/test.ts'

const MADE = 'Yours was made'
const BROKEN = { status: 500, json: { code: 'internal-error' } }

async function signInAs(owner: Page, device: Page) {
  const { code } = await call(owner, 'POST', '/me/sign-in-link')
  await call(device, 'POST', '/sign-ins', { secret: code })
}

async function twoDevices(visitor: Visitor) {
  const laptop = await visitor('Nene')
  const phone = await visitor()
  await signInAs(laptop, phone)
  return [laptop, phone] as const
}

/** Stands between a page and its socket, to lose the topics or the whole connection. */
async function interpose(page: Page) {
  const wire = { deaf: false, down: false, cut: () => Promise.resolve() }
  await page.routeWebSocket('**/api/socket', (socket) => {
    if (wire.down) return void socket.close()
    wire.cut = () => ((wire.down = true), socket.close())
    socket.connectToServer().onMessage((message) => {
      if (!(wire.deaf && String(message).includes('"changed"'))) socket.send(message)
    })
  })
  return wire
}

const returnToTab = (page: Page) =>
  page.evaluate(() => document.dispatchEvent(new Event('visibilitychange')))

async function open(page: Page, path: string) {
  await page.goto(path, { waitUntil: 'networkidle' })
}

test('the account follows a second device: by a topic, a reconnection, or a return to the tab', async ({
  visitor,
}) => {
  const [laptop, phone] = await twoDevices(visitor)
  const wire = await interpose(laptop)
  const main = laptop.locator('main')
  await open(laptop, '/account')

  await call(phone, 'PATCH', '/me', { name: 'Kita' })
  await expect(main).toContainText('Kita')
  await call(phone, 'POST', '/me/tokens', { name: 'By topic' })
  await expect(main).toContainText('By topic')
  await call(phone, 'POST', '/me/recovery-link')
  await expect(main).toContainText(MADE)

  await wire.cut()
  await expect(laptop.locator('[data-offline]')).toBeVisible()
  await call(phone, 'PATCH', '/me', { name: 'Kodai-in' })
  await call(phone, 'DELETE', '/me/recovery-link')
  Object.assign(wire, { down: false, deaf: true })
  await expect(main).toContainText('Kodai-in')
  await expect(main).not.toContainText(MADE)

  await call(phone, 'POST', '/me/tokens', { name: 'By return' })
  await returnToTab(laptop)
  await expect(main).toContainText('By return')
})

test('a note follows a second device, but nothing overwrites what is being typed', async ({
  visitor,
}) => {
  const [laptop, phone] = await twoDevices(visitor)
  const id = await seat([laptop, await visitor('Matsu')])
  const path = `/games/${id}/note`
  await open(laptop, `/games/${id}`)
  await laptop.getByLabel('My notes').check()
  const note = laptop.getByLabel('Notes that only you can see')
  await expect(note).toHaveValue('')
  await call(phone, 'PUT', path, { text: 'Monday.' })
  await expect(note).toHaveValue('Monday.')

  await laptop.route(`**${path}`, (route) =>
    route.request().method() === 'PUT' ? route.fulfill(BROKEN) : route.fallback(),
  )
  await note.fill('Monday. Half a thou')
  const fetched = laptop.waitForResponse(
    async (reply) => reply.url().endsWith(path) && (await reply.text()).includes('Tuesday.'),
  )
  await call(phone, 'PUT', path, { text: 'Tuesday.' })
  await fetched
  await expect(laptop.getByRole('alert')).toContainText('Something went wrong')
  await expect(note).toHaveValue('Monday. Half a thou')
  await laptop.unroute(`**${path}`)
  await button(laptop, 'Try again').click()
  await expect(laptop.getByText('Saved, together with what you wrote')).toBeVisible()
  expect((await call(phone, 'GET', path)).text).toBe('Tuesday.\nMonday. Half a thou')
})

test('nothing of one account shows once another has signed in', async ({ visitor }) => {
  const page = await visitor('Nene')
  const other = await visitor('Matsu')
  const id = await seat([page, other])
  await seat([page, await visitor('Secret friend')])
  await call(page, 'PUT', `/games/${id}/note`, { text: 'Do not trust Matsu' })
  await open(page, '/')
  await expect(page.locator('[data-my-games]')).toContainText('Secret friend')
  await page.locator(`a[href="/games/${id}"]`).click()
  const box = page.getByLabel('Message', { exact: true })
  await box.fill('Not sent')
  await page.getByLabel('My notes').check()
  const note = page.getByLabel('Notes that only you can see')
  await expect(note).toHaveValue('Do not trust Matsu')

  // As from another tab. The new account's list never comes, so only a kept one could show.
  await page.route('**/api/me/games?limit=20', () => undefined)
  await signInAs(other, page)
  await returnToTab(page)
  await expect(box).toHaveValue('')
  await page.getByLabel('My notes').check()
  await expect(note).toHaveValue('')
  await page.goBack()
  await expect(page.locator('h1')).toContainText('Matsu')
  await expect(page.locator('[data-my-games] [data-state=loading]')).toBeVisible()
  await expect(page.locator('main')).not.toContainText('Secret friend')
})

test('a failed fetch or "Show more" says so, and Back returns to the same rows and place', async ({
  visitor,
}) => {
  const page = await visitor('Nene', PHONE)
  const record = await call(page, 'GET', `/games/${(await call(page, 'GET', '/sample')).id}/record`)
  for (let n = 0; n < 22; n++)
    await call(page, 'POST', '/imports', {
      ...record,
      players: record.players.with(0, { name: `Player ${n}` }),
    })
  await open(page, '/import')
  const rows = page.locator('.link-row')
  await expect(rows).toHaveCount(20)

  await page.route(/after=/, (route) => route.fulfill(BROKEN))
  await button(page, 'Show more').click()
  await expect(page.getByRole('alert')).toContainText('Something went wrong')
  await expect(rows).toHaveCount(20)
  await expectAccessible(page, 'show more failed')
  await page.unroute(/after=/)
  await button(page, 'Try again').click()
  await expect(rows).toHaveCount(22)
  await expect(page.getByRole('alert')).toBeHidden()

  await rows.last().scrollIntoViewIfNeeded()
  const place = await page.evaluate(() => scrollY)
  expect(place).toBeGreaterThan(1000)
  await rows.last().click()
  await expect(page.locator('[data-verdict]')).toBeVisible()
  await page.goBack()
  await expect(rows).toHaveCount(22)
  await expect.poll(() => page.evaluate(() => scrollY)).toBe(place)

  await page.route('**/api/me/unread', (route) => route.fulfill(BROKEN))
  await open(page, '/')
  await expect(page.locator('[data-incomplete]')).toContainText('could not be loaded')
  await expectAccessible(page, 'part failed')
  await page.unroute('**/api/me/unread')
  await button(page, 'Try again').click()
  await expect(page.locator('[data-incomplete]')).toBeHidden()
})
