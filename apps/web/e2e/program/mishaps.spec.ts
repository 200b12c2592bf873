import type { Locator, Page } from '@playwright/test'
import { expectAccessible } from '../support/access.ts'
import { button } from '../support/board.ts'
import { call, fastForward, seat, viewOf } from '../support/table.ts'
import { expect, PHONE, test } from '../support/test.ts'

/** The server carries the writes out, and their replies are lost. Gives what ends that. */
async function loseReplies(page: Page, path: string) {
  let losing = true
  await page.route(`**/api${path}`, async (route) => {
    if (!losing || route.request().method() !== 'POST') return route.continue()
    await route.fetch()
    await route.abort()
  })
  return () => (losing = false)
}

/** The second half of a double tap, on what has just come under the finger. */
async function secondTap(target: Locator) {
  await target.hover()
  await target.page().mouse.down({ clickCount: 2 })
  await target.page().mouse.up({ clickCount: 2 })
}

test('Remove lands on whom it named, who is told and stays out', async ({ visitor }) => {
  const host = await visitor('Host', PHONE)
  const aki = await visitor('Aki', PHONE)
  const ben = await visitor('Ben')
  const cho = await visitor('Cho')
  const id = await seat([host, cho, aki, ben], { seats: 5, listed: true })
  await Promise.all([host, aki].map((page) => page.goto(`/games/${id}`)))
  const seats = host.locator('[data-seats] strong')

  await button(host, 'Remove Cho').click()
  await call(cho, 'DELETE', `/games/${id}/seats/1`)
  await expect(seats).toHaveText(['Host', 'Aki', 'Ben'])
  await host.locator('[data-sure]').click()
  await expect(host.getByText('The seats have just changed, so nothing was done.')).toBeVisible()

  await button(host, 'Remove Aki').dblclick()
  await secondTap(host.locator('[data-sure]'))
  await expect(
    host.getByText('Aki is told, and cannot sit down at this table again.'),
  ).toBeVisible()
  await host.locator('[data-sure]').click()
  await expect(seats).toHaveText(['Host', 'Ben'])
  await secondTap(button(host, 'Cancel the table'))
  await expect(host.getByRole('dialog')).toBeHidden()
  await expect(aki.getByText('The host has removed you from this table.')).toBeVisible()
  await expect(button(aki, 'Take a seat as Aki')).toBeHidden()
  await expectAccessible(aki, 'removed')
  await aki.goto('/')
  const told = aki.getByText(/removed you from a table with .?Host.? and .?Ben/)
  await expect(told).toBeVisible()
  await expectAccessible(aki, 'removed home')
  await button(aki, 'Close').click()
  await expect(told).toBeHidden()

  for (const level of ['easy', 'strong']) await call(host, 'POST', `/games/${id}/bots`, { level })
  await expect(seats).toHaveCount(4)
  await host.locator('[data-seats] button').nth(1).dblclick({ delay: 100 })
  await expect(seats).toHaveCount(3)
  const listing = aki.locator(`[data-lobby] a[href$="${id}"]`)
  await expect(listing).toBeVisible()
  await host.getByRole('switch', { name: 'List in the lobby' }).click()
  await expect(listing).toBeHidden()
  expect((await viewOf(host, id)).players.map(({ bot }) => bot)).toEqual([
    undefined,
    undefined,
    'strong',
  ])
  await expectAccessible(host, 'host unlists')
})

test('a double tap on a seat does not answer the question that follows', async ({ visitor }) => {
  const host = await visitor('Host')
  const aki = await visitor('Aki', PHONE)
  const id = await seat([host], { seats: 3, listed: true })
  await aki.goto(`/games/${id}`)
  await button(aki, 'Take a seat as Aki').click()
  await secondTap(button(aki, 'Choose how'))
  await secondTap(button(aki, 'No thanks'))
  await aki.reload()
  await expect(aki.locator('[data-ask]')).toBeVisible()
})

test('what is tried again after a lost reply is done once', async ({ visitor }) => {
  const me = await visitor('Nene')
  const other = await visitor('Matsu')
  await me.goto('/')
  const failed = me.getByText('The server could not be reached.')
  let mend = await loseReplies(me, '/me/ladder/games')
  await button(me, 'Play now against bots').click()
  await expect(failed).toBeVisible()
  mend()
  await button(me, 'Play now against bots').click()
  await me.waitForURL(/games/)
  expect((await call(me, 'GET', '/me/games')).games).toHaveLength(1)

  const id = await seat([me, other])
  await me.goto(`/games/${id}`)
  const box = me.getByLabel('Message', { exact: true })
  mend = await loseReplies(me, '/games/*/chat')
  await box.fill('Yes')
  await box.press('Enter')
  await expect(me.locator('[data-message] .text')).toHaveText(['Yes'])
  await me.reload()
  mend()
  await expect(box).toHaveValue('Yes')
  await box.press('Enter')
  await expect(box).toHaveValue('')
  await box.fill('Yes')
  await box.press('Enter')
  await expect(box).toHaveValue('')
  expect((await call(me, 'GET', `/games/${id}/chat`)).messages).toHaveLength(2)
})

test('a note typed offline outlasts its page, and joins what another device wrote', async ({
  visitor,
}) => {
  const laptop = await visitor('Nene')
  const id = await seat([laptop, await visitor('Matsu')])
  const path = `/games/${id}/note`
  await call(laptop, 'PUT', path, { text: 'Monday.' })
  await laptop.goto(`/games/${id}`)
  await laptop.getByLabel('My notes').check()
  const note = laptop.getByLabel('Notes that only you can see')
  await expect(note).toHaveValue('Monday.')

  await laptop.route(`**/api${path}`, (route) => route.abort())
  await note.fill('Monday. Wednesday.')
  await expect(laptop.getByText('Not saved yet. It is kept in this browser')).toBeVisible()
  await call(laptop, 'PUT', path, { text: 'Monday. Tuesday.' })
  await laptop.unrouteAll()
  await laptop.evaluate(() => dispatchEvent(new Event('online')))
  await expect(note).toHaveValue('Monday. Tuesday. Wednesday.')
  await expect(
    laptop.getByText('Saved, together with what you wrote on another device.'),
  ).toBeVisible()

  await laptop.context().setOffline(true)
  await note.fill('Thursday.')
  await laptop.goto('about:blank')
  await laptop.context().setOffline(false)
  await laptop.goto('/')
  await expect.poll(async () => (await call(laptop, 'GET', path)).text).toBe('Thursday.')
})

test('a request to cancel is marked and declined, and a finished game shows its unread', async ({
  visitor,
}) => {
  const asker = await visitor('Matsu')
  const me = await visitor('Nene', PHONE)
  const id = await seat([asker, me])
  await call(asker, 'POST', `/games/${id}/cancel`)
  await asker.goto(`/games/${id}`)
  await me.goto('/')
  await me.getByRole('link', { name: 'Request to cancel' }).click()
  await expect(me.locator('[data-cancelling]')).toContainText(
    /cancelling this game: .?Matsu.?\. Open until/,
  )
  await expectAccessible(me, 'asked to cancel')
  await button(me, 'Decline').click()
  await expect(asker.getByText(/Nene.? declined to cancel, so the game goes on/)).toBeVisible()
  await expect(me.locator('[data-cancelling]')).toBeHidden()
  await expectAccessible(asker, 'declined')

  await Promise.all([asker, me].map((page) => page.goto('about:blank')))
  await fastForward([asker, me], id)
  await call(asker, 'POST', `/games/${id}/chat`, { text: 'Well played' })
  for (const page of ['/', '/history']) {
    await me.goto(page)
    await expect(me.locator(`li a[href^="/games/${id}"]`)).toContainText('1 unread')
  }
  await expectAccessible(me, 'history unread')
})
