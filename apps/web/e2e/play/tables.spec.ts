import { button, move, openMenu } from '../support/board.ts'
import { call, fastForward, gameId, moverOf, seat, viewOf } from '../support/table.ts'
import { expect, test } from '../support/test.ts'

test('a listed table is found in the lobby, left, and started short-handed', async ({
  visitor,
}) => {
  const host = await visitor('Kanbei')
  const guest = await visitor('Hanbei')
  await guest.goto('/')
  await host.goto('/new')
  await host.getByLabel('4', { exact: true }).check()
  await host.getByText('More options').click()
  await host.getByRole('switch', { name: 'List in the lobby' }).click()
  await button(host, 'Open the table').click()

  const listing = guest.locator('[data-lobby]').getByRole('link', { name: "Kanbei's table" })
  await expect(listing).toContainText('3 free seats')
  await expect(listing).toContainText('In rounds · 24 hours a round · Beat Nobunaga · Open hands')
  await listing.click()
  await button(guest, 'Take a seat as Hanbei').click()
  await expect(host.locator('[data-seats]')).toContainText('Hanbei')
  await button(guest, 'Leave the table').click()
  await expect(host.locator('[data-seats]')).not.toContainText('Hanbei')

  await button(host, 'Add a bot').click()
  await host.getByLabel('Easy').check()
  await button(host, 'Add').click()
  await expect(listing).toContainText('2 free seats')
  await button(host, 'Start with 2 players').click()
  await expect(host.locator('[data-board]')).toBeVisible()
  await expect(listing).toBeHidden()
  expect((await viewOf(host, gameId(host))).players.map(({ bot }) => bot)).toContain('easy')
})

test('the first page counts the games that wait, and a move leads to the next', async ({
  visitor,
}) => {
  const me = await visitor('Nene')
  const other = await visitor('Matsu')
  await me.goto('/')
  const open = () => seat([me, other], { moveSeconds: 24 * 3600 })
  const ids = [await open(), await open()]
  // The leader picks last in the opening, and first after it: stop where my move ends my turn.
  const myLastMove = (view) => view.moveCount !== 1 && view.players[view.turn].name === 'Nene'
  for (const id of ids) await fastForward([me, other], id, myLastMove)
  await call(me, 'POST', '/games', { seats: 2 })

  await expect(me).toHaveTitle('(2) Nobunaga')
  // The page now opens with the count that it kept.
  await me.reload()
  await expect(me).toHaveTitle('(2) Nobunaga')
  const rows = me.locator('[data-my-games] li')
  await expect(rows).toHaveText([/Your move.*2[34] hours left/, /Your move/, /1 free seat/])
  await rows.first().click()
  await move(me)
  const played = gameId(me)
  await expect(me).toHaveTitle(/^\(1\) With Matsu/)

  await me.context().grantPermissions(['clipboard-read', 'clipboard-write'])
  await openMenu(me)
  await button(me, 'Nudge').click()
  expect(await me.evaluate(() => navigator.clipboard.readText())).toMatch(
    new RegExp(`^Matsu, it is your move.* http://.+/games/${played}\\?openExternalBrowser=1$`),
  )
  await me.keyboard.press('Escape')
  await me.getByRole('link', { name: 'Next game' }).click()
  await expect(me).toHaveURL(`/games/${ids.find((id) => id !== played)}`)
  await move(me)
  await expect(me).toHaveTitle(/^With Matsu/)
})

test('a game is cancelled once all agree', async ({ visitor }) => {
  const first = await visitor('Nene')
  const second = await visitor('Matsu')
  const id = await seat([first, second])
  for (const page of [first, second]) await page.goto(`/games/${id}`)
  await button(first, 'This game').click()
  await button(first, 'Cancel the game').click()
  await first.locator('[data-sure]').click()
  await button(second, 'Agree to cancel').click()
  await second.locator('[data-sure]').click()
  await expect(first.getByText('This game was cancelled.')).toBeVisible()
  await expect(first.locator('[data-board]')).not.toContainText(/take a pair|to move/i)
  await expect(first.locator('[data-move]')).toHaveCount(0)
  await first.getByRole('link', { name: 'Nobunaga' }).click()
  await expect(first.locator('[data-ended-games] li')).toHaveText([/With Matsu.*Cancelled/])
})

test('a recap that is left open keeps up with the game', async ({ visitor }) => {
  const pages = [await visitor('Nene'), await visitor('Matsu')]
  const id = await seat(pages)
  const away = (await moverOf(pages, id))!
  const other = pages.find((page) => page !== away)!
  await call(away, 'POST', `/games/${id}/stand-in`, { seat: (await viewOf(away, id)).you })
  await expect.poll(async () => (await viewOf(other, id)).legalMoves.length).toBeGreaterThan(0)
  await away.goto(`/games/${id}`)
  const recap = away.locator('[data-recap]')
  await expect(recap).toContainText('the stand-in took')
  await expect(recap).not.toContainText('Nobunaga gained')

  await fastForward([other], id, ({ board }) => board.round > 1)
  await expect(recap).toContainText('Nobunaga gained')
})

test('the stand-in moves at a missed deadline, and takes a seat that is handed over', async ({
  visitor,
}) => {
  const pages = [await visitor('Nene'), await visitor('Matsu')]
  // Both are at the table before its clock starts, however slowly a page loads.
  const { id, invite } = await call(pages[0]!, 'POST', '/games', { seats: 3, moveSeconds: 10 })
  await call(pages[1]!, 'POST', `/games/${id}/join`, { invite })
  for (const page of pages) {
    await page.goto(`/games/${id}`)
    await expect(page.locator('[data-seats]')).toBeVisible()
  }
  await call(pages[0]!, 'POST', `/games/${id}/start`)
  const page = (await moverOf(pages, id))!
  await expect(page.locator('time')).toHaveText(/^0:\d\d left$/)
  await expect(page.locator('[data-absent]')).toContainText('when time ran out')

  await button(page, 'This game').click()
  await button(page, /^Let the stand-in play/).click()
  await page.locator('[data-sure]').click()
  await expect(page.locator('[data-absent]')).toContainText('is playing for you')
  await button(page, 'I am back').click()
  await expect(page.locator('[data-absent]')).toBeHidden()
})
