import { DAY_MS } from '@nobunaga/protocol'
import { expectAccessible } from '../support/access.ts'
import { call, fastForward, gameId, seat } from '../support/table.ts'
import { expect, PHONE, test } from '../support/test.ts'

test('two friends play today’s deal and find where they parted, while a third can learn nothing of it', async ({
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
  const { id: bens } = await call(ben, 'POST', `/deals/${deal.day}/games`)
  await fastForward([ben], bens, undefined, (view) => view.legalMoves.at(-1))

  await chie.goto(`/games/${game}/review`)
  await expect(chie.getByText('Finish that deal to see it')).toBeVisible()
  await chie.goto(`/games/${game}/beside/${bens}`)
  await expect(chie.getByText('Finish that deal to see it')).toBeVisible()
  await chie.getByRole('link', { name: 'Go to the deal' }).click()
  await expect(chie.getByRole('button', { name: 'Play the deal' })).toBeVisible()
  await expect(chie.getByText('Aiko')).toHaveCount(0)

  await aiko.reload()
  await aiko.getByRole('link', { name: 'See how the others did' }).click()
  const results = aiko.locator('[data-deal-results] li')
  await expect(results).toHaveText([/You|Ben/, /You|Ben/, /strong bot/])
  await expect(results.filter({ hasText: 'Ben' })).toHaveCount(1)
  await expect(aiko.getByText(/You are in place \d+ of \d+/)).toBeVisible()
  await expectAccessible(aiko, 'the deal’s results')

  // They parted at their first choice, where one took the first move and the other the last.
  const { moves } = await call(aiko, 'GET', `/games/${game}/record`)
  const parting = 1 + moves.findIndex((move) => move.seat === deal.seat)
  await aiko.getByRole('link', { name: 'Where we parted' }).click()
  await expect(aiko.getByText(`The games part at move ${parting}.`)).toBeVisible()
  await expect(aiko.getByRole('columnheader')).toHaveText([/Aiko\s*Take/, /Ben\s*Take/])
  await expectAccessible(aiko, 'two games side by side')
  await aiko.getByRole('button', { name: 'Block or report' }).click()
  await expect(aiko.getByRole('dialog', { name: 'Ben' })).toContainText('What is wrong?')
  await aiko.keyboard.press('Escape')
  await aiko.getByRole('link', { name: 'Aiko: On the board' }).click()
  await expect(aiko.locator('[data-others]')).toContainText(`Others at move ${parting}`)

  // Any other finished game is compared in the same way, as a challenge.
  const first = await seat([aiko, ben])
  await fastForward([aiko, ben], first)
  await chie.goto(`/challenge/${first}/0`)
  await chie.getByRole('button', { name: 'Take the seat' }).click()
  await chie.waitForURL(/\/games\//)
  await fastForward([chie], gameId(chie), undefined, (view) => view.legalMoves.at(-1))
  await chie.goto(`/challenge/${first}/0`)
  await expect(chie.locator('[data-deal-results] li')).toHaveText([/You/, /strong bot/])
  await chie.getByRole('link', { name: 'Where we parted' }).click()
  await expect(chie.getByRole('columnheader')).toHaveText([/Chie/, /Aiko|Ben/])

  // The day after, the deal's game is marked in the list, and its results are a tap from the new deal.
  await aiko.clock.setSystemTime(Date.now() + DAY_MS)
  await aiko.goto('/')
  await expect(aiko.locator(`li a[href="/games/${game}"]`)).toContainText('Deal of the day')
  await aiko.getByRole('link', { name: /Today’s deal/ }).click()
  await aiko.getByRole('link', { name: /Yesterday’s deal/ }).click()
  await expect(results).toHaveText([/You|Ben/, /You|Ben/, /strong bot/])
})

test.describe(() => {
  test.use({ settings: { SIGN_UP: 'invitation' } })

  test('where sign-up is by invitation, a stranger is told so, and offered no game', async ({
    visitor,
  }) => {
    const page = await visitor()
    for (const path of ['/', '/deal']) {
      await page.goto(path)
      await expect(page.locator('[data-barrier]')).toContainText('by invitation')
      await expect(page.getByRole('button', { name: /Play|Now|Open a table/ })).toHaveCount(0)
    }
  })
})
