import { button } from './support/board.ts'
import { call, moverOf, seat, viewOf } from './support/table.ts'
import { expect, test } from './support/test.ts'

test('a ranking is dragged, tapped and capped, then changed and withdrawn', async ({ visitor }) => {
  const pages = [await visitor('Nene'), await visitor('Matsu')]
  const id = await seat(pages)
  const mover = await moverOf(pages, id)
  const page = pages.find((other) => other !== mover)!
  const order = () => call(page, 'GET', `/games/${id}/orders`)
  const names = page.getByRole('list', { name: 'Cards to take' }).locator('[data-wish]')

  await page.goto(`/games/${id}`)
  await page.locator('[data-offer]').getByRole('button', { name: 'Change', exact: true }).click()
  await expect(names).toHaveCount(7)
  await button(page, 'Clear, and tap them in order').click()
  for (const name of ['Takeda', 'Mōri', 'Leader card', 'Honganji', 'Uesugi'])
    await button(page, `Add ${name}`).click()
  await page.locator('[data-grip]').nth(3).dragTo(page.locator('[data-grip]').first())
  await button(page, 'Move Leader card up').click()
  await button(page, 'Move Takeda up').focus()
  await page.keyboard.press('ArrowDown')
  await page.keyboard.press('ArrowDown')
  await button(page, 'Leave out Uesugi').click()
  await page.getByLabel('Take Mōri until I hold').selectOption('3')
  await button(page, 'Use this ranking').click()
  await expect(page.locator('[data-order]')).toBeVisible()

  const given = await order()
  expect(given.until).toBe('phase-end')
  expect(given.moves.filter(({ type }) => type !== 'take-pair')).toEqual([
    { type: 'take-card', faction: 'honganji' },
    { type: 'take-leader' },
    { type: 'take-card', faction: 'mori', upTo: 3 },
    { type: 'take-card', faction: 'takeda' },
  ])

  await page.reload()
  await button(page, 'Change').click()
  await expect(names).toHaveText(['Honganji', 'Leader card', 'Mōri', 'Takeda'])
  await page.getByRole('switch', { name: 'Attack for me too' }).click()
  await button(page, 'Use this ranking').click()
  await expect(page.locator('[data-order]')).toContainText('attacks too')
  expect((await order()).moves.filter(({ type }) => type === 'attack')).toHaveLength(6)

  await button(page, 'Change').click()
  await button(page, 'Withdraw').click()
  await button(page, 'Not now').click()
  await expect(page.locator('[data-offer], [data-order]')).toHaveCount(0)
  expect((await order()).moves).toEqual([])
})

test('a tap meant for a position that has changed plays nothing', async ({ visitor }) => {
  const pages = [await visitor('Nene'), await visitor('Matsu')]
  const id = await seat(pages)
  const page = (await moverOf(pages, id))!
  let deaf = false
  await page.routeWebSocket(/socket/, (socket) =>
    socket.connectToServer().onMessage((message) => deaf || socket.send(message)),
  )
  await page.goto(`/games/${id}`)
  await page.locator('[data-move]').first().click()

  deaf = true
  const { legalMoves } = await viewOf(page, id)
  await call(page, 'PUT', `/games/${id}/orders`, { moves: legalMoves, until: 'next-move' })
  await page.locator('[data-confirm]').click()
  await expect(page.locator('[data-refused]')).toContainText('nothing was played')
  await expect(page.locator('[data-board]')).toHaveAttribute('data-step', '1')
  expect((await viewOf(page, id)).moveCount).toBe(1)
})
