import { button } from '../support/board.ts'
import { call, moverOf, seat, viewOf } from '../support/table.ts'
import { expect, test } from '../support/test.ts'

test('a stored order is shown in words, and can be withdrawn', async ({ visitor }) => {
  const pages = [await visitor('Nene'), await visitor('Matsu')]
  const id = await seat(pages)
  const page = pages[0]!
  const moves = [
    { type: 'take-card', faction: 'mori', upTo: 3 },
    { type: 'take-leader' },
    { type: 'attack', faction: 'takeda' },
  ]
  await call(page, 'PUT', `/games/${id}/orders`, { moves, until: 'game-end' })

  await page.goto(`/games/${id}`)
  const order = page.locator('[data-order]')
  await expect(order).toContainText('Until the game ends, your standing order plays')
  await expect(order.getByRole('listitem')).toHaveText([
    'Take Mōri, until you hold 3',
    'Take the leader card',
    'Attack Takeda',
  ])
  await button(page, 'Withdraw the order').click()
  await expect(order).toBeHidden()
  expect((await call(page, 'GET', `/games/${id}/orders`)).moves).toEqual([])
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
