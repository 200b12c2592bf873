import { button, move, skipTo } from '../support/board.ts'
import { gameId, viewOf } from '../support/table.ts'
import { expect, PHONE, test } from '../support/test.ts'

test('two players share a phone, and neither sees the other’s hand', async ({ visitor }) => {
  const page = await visitor(undefined, PHONE)
  await page.goto('/new')
  await page.getByLabel('2', { exact: true }).check()
  await page.getByText('More options').click()
  await page.getByLabel('Hidden hands').check()
  await button(page, 'Open the table').click()
  await page.getByLabel('Your name').fill('Nene')
  await page.keyboard.press('Enter')
  await button(page, 'Add a player on this device').click()
  await page.getByLabel('Their name').fill('Matsu')
  await button(page, 'Add').click()

  const hands = page.locator('[data-hand]')
  let holder: number | undefined
  for (;;) {
    await skipTo(page, '[data-cover], [data-move], [data-result]')
    const { turn, players } = await viewOf(page, gameId(page))
    if (turn === null) break
    if (turn !== holder) {
      await expect(page.locator('[data-cover]')).toBeVisible()
      await expect(page.locator('[data-hand], [data-move]')).toHaveCount(0)
      await button(page, `I am ${players[turn].name}`).click()
      await page.keyboard.press('Tab')
      await expect(page.locator('[data-move]').first()).toBeFocused()
      holder = turn
    }
    await expect(hands).toHaveAttribute('data-hand', `${turn}`)
    await move(page)
  }
  await expect(page.locator('[data-result]')).toContainText('Matsu')

  const first = gameId(page)
  await button(page, 'Rematch').click()
  await expect(page.locator('[data-cover]')).toBeVisible()
  expect(gameId(page)).not.toBe(first)
})
