import { STANDARD_CARDS } from '@nobunaga/engine'
import type { Page } from '@playwright/test'
import figures from '../../src/study/learn/advice/costs.json' with { type: 'json' }
import { expectAccessible } from '../support/access.ts'
import { board, stepOf } from '../support/board.ts'
import { call } from '../support/table.ts'
import { expect, PHONE, test, WORKER } from '../support/test.ts'

/** Tabs to an element, as someone without a pointer would, and presses it. */
async function press(page: Page, selector: string) {
  const focused = () => page.locator(selector).evaluate((target) => target.matches(':focus'))
  for (let tabs = 0; !(await focused()); tabs++) {
    expect(tabs, `tabs to ${selector}`).toBeLessThan(12)
    await page.keyboard.press('Tab')
  }
  await page.keyboard.press('Enter')
}

test('a newcomer reads the strip, and wins the guided game by keyboard, offline', async ({
  visitor,
}) => {
  const page = await visitor(undefined, { ...PHONE, ...WORKER })
  await page.clock.install()
  await page.goto('/learn')
  await expect(page.getByText('What you leave is mine.')).toBeVisible()
  await expectAccessible(page, 'strip')
  await page.getByRole('link', { name: 'Play a guided game' }).click()
  await expect(board(page)).toBeVisible()
  await expectAccessible(page, 'guided game')
  await page.context().setOffline(true)

  const advised = '[data-move]:has-text("Try this")'
  while ((await page.locator('[data-result]').count()) === 0) {
    const step = await stepOf(page)
    if (await page.locator(advised).count()) {
      await press(page, advised)
      await expect(page.locator('[data-confirm]')).toBeFocused()
      await expect(page.locator('[data-confirm]')).toBeInViewport()
      await page.keyboard.press('Enter')
      await expect(board(page)).not.toHaveAttribute('data-step', `${step}`)
    } else if (await page.locator('[data-go-on]').count()) await press(page, '[data-go-on]')
    else await page.clock.fastForward(2000)
  }

  await expect(page.locator('[data-coach]')).toContainText('You outscored Nobunaga')
  await expect(page.locator('[data-announcer]')).toContainText('Everyone beats Nobunaga!')
  await expectAccessible(page, 'guided game won')

  const moves = await stepOf(page)
  await page.context().setOffline(false)
  // The app may be reloading itself, for the parts that it could not fetch.
  await expect(() => page.reload()).toPass()
  expect(await stepOf(page)).toBe(moves)
})

test('in the guided game I seal a list, and it plays my turn', async ({ visitor }) => {
  const page = await visitor(undefined, PHONE)
  await page.clock.install()
  await page.goto('/learn/game')
  const coach = page.locator('[data-coach]')
  const next = page.locator('[data-go-on]')
  const advised = page.locator('[data-move]:has-text("Try this")')
  while (!(await coach.innerText()).includes('you need not wait for us')) {
    if (await advised.count()) {
      await advised.click()
      await page.locator('[data-confirm]').click()
    } else if (await next.count()) await next.click()
    else await page.clock.fastForward(2000)
  }
  for (const card of await page.locator('[data-wish]').all()) await card.click()
  await page.reload()
  await expect(page.getByRole('img', { name: 'Choice 2' })).toBeVisible()
  await next.click()
  await expect(page.locator('.stage-foot')).toContainText(/You took .* sealed/)
})

test('the rules mark their rulings, and the printed values are remembered', async ({ visitor }) => {
  const page = await visitor(undefined, PHONE)
  await page.goto('/rules')
  await expect(page.locator('#end p', { hasText: 'A tie with him' })).toContainText('Ruling')
  await expect(page.getByText('this project’s own')).toBeVisible()

  await page.getByRole('switch', { name: 'Use the printed values' }).click()
  const first = page.getByLabel('Takeda: First')
  await first.fill('21')
  await expect(page.getByRole('alert')).toHaveText(
    '“Takeda: First” must be a whole number from 0 to 20.',
  )
  await expectAccessible(page, 'rules')
  await first.fill('9')
  await page.reload()
  await expect(first).toHaveValue('9')
})

test('Learn and the rules lead to the advice, each piece with its cost', async ({ visitor }) => {
  const page = await visitor(undefined, PHONE)
  for (const path of ['/learn', '/rules']) {
    await page.goto(path)
    await page.getByRole('link', { name: 'How to play well' }).click()
    await expect(page.getByRole('heading', { level: 1 })).toHaveText('How to play well')
  }
  await expect(page.getByText(/^Ignoring it costs/)).toHaveText(
    Object.values(figures.costs).map(
      ({ value }) => `Ignoring it costs ${Math.round(100 * value)} wins in 100 games`,
    ),
  )
  await expectAccessible(page, 'advice')

  await page.goto('about:blank')
  await page.goto('/advice#order')
  await expect(page.getByRole('heading', { name: 'Attack your ties first' })).toBeInViewport()
})

test('a table’s own card values show before I sit down, and in its rules', async ({ visitor }) => {
  const host = await visitor('Nene')
  const guest = await visitor(undefined, PHONE)
  const cards = { ...STANDARD_CARDS, ashikaga: { count: 12, first: 9, second: 1 } }
  const { id, invite } = await call(host, 'POST', '/games', { seats: 2, rules: { cards } })
  const ashikaga = (page: Page) => page.getByRole('row', { name: 'Ashikaga' }).getByRole('cell')
  await guest.goto(`/games/${id}?invite=${invite}`)
  await expect(ashikaga(guest)).toHaveText(['12', '9', '+1'])

  await call(host, 'POST', `/games/${id}/bots`, { level: 'easy' })
  await host.goto(`/games/${id}`)
  await host.locator('[data-menu]').click()
  await host.getByRole('link', { name: 'The rules' }).click()
  await expect(ashikaga(host)).toHaveText(['12', '9', '+1'])
  await expect(host.locator('#cards figure')).toContainText('= 10')
  await expect(host.getByText('One Ashikaga scores 9. A second adds 1.')).toBeVisible()
})

for (const [locale, title] of [
  ['ja-JP', '遊び方を覚える'],
  ['zh-TW', '學習玩法'],
])
  test(`a browser set to ${locale} learns in its language`, async ({ visitor }) => {
    const page = await visitor(undefined, { ...PHONE, locale })
    await page.goto('/learn')
    await expect(page.getByRole('heading', { level: 1 })).toHaveText(title!)
    await expect(page.locator('main')).not.toContainText(/[a-z]{3}/i)
  })
