import { expectAccessible } from '../support/access.ts'
import { call, fastForward, gameId, seat } from '../support/table.ts'
import { expect, PHONE, test } from '../support/test.ts'

test('two friends play today’s deal and compare, while a third can learn nothing of it', async ({
  visitor,
}) => {
  const aiko = await visitor('Aiko', PHONE)
  const ben = await visitor('Ben')
  const chie = await visitor('Chie')
  await seat([aiko, ben, chie])

  await aiko.goto('/')
  await aiko.getByRole('link', { name: /Today’s deal/ }).click()
  await aiko.getByRole('button', { name: 'Play the deal' }).click()
  await aiko.waitForURL(/\/games\//)
  const game = gameId(aiko)
  const { deal } = await fastForward([aiko], game)
  await fastForward([ben], (await call(ben, 'POST', `/deals/${deal.day}/games`)).id)

  await chie.goto(`/games/${game}/review`)
  await expect(chie.getByText('Finish that deal to see it')).toBeVisible()
  await chie.goto(`/deal/${deal.day}`)
  await expect(chie.getByRole('button', { name: 'Play the deal' })).toBeVisible()
  await expect(chie.getByText('Aiko')).toHaveCount(0)

  await aiko.reload()
  await aiko.getByRole('link', { name: 'See how the others did' }).click()
  await expect(aiko.locator('[data-deal-results] li')).toHaveText([/You/, /Ben/, /strong bot/])
  await expect(aiko.getByText(/You are in place \d+ of \d+/)).toBeVisible()
  await expectAccessible(aiko, 'the deal’s results')
})
