import { call, moverOf, seat, viewOf } from '../support/table.ts'
import { expect, test } from '../support/test.ts'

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
  const { version, legalMoves } = await viewOf(page, id)
  await call(page, 'POST', `/games/${id}/moves`, { version, move: legalMoves.at(-1) })
  await page.locator('[data-confirm]').click()
  await expect(page.locator('[data-refused]')).toContainText('nothing was played')
  await expect(page.locator('[data-board]')).toHaveAttribute('data-step', '1')
  expect((await viewOf(page, id)).moveCount).toBe(1)
})
