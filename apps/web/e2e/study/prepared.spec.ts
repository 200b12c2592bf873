import { board } from '../support/board.ts'
import { fastForward, seat } from '../support/table.ts'
import { expect, test } from '../support/test.ts'

test('a game that ends on the screen is judged before anyone opens its review', async ({
  visitor,
}) => {
  const players = [await visitor('Oichi'), await visitor('Nōhime')]
  const page = players[0]!
  const id = await seat(players)
  await page.goto(`/games/${id}`)
  await expect(board(page)).toBeVisible()
  const asked = page.waitForResponse(`**/api/games/${id}/review`)
  await fastForward(players, id)
  expect((await asked).status()).toBe(204)
})
