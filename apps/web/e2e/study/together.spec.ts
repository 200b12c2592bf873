import type { Page } from '@playwright/test'
import { expectAccessible } from '../support/access.ts'
import { button } from '../support/board.ts'
import { fastForward, seat } from '../support/table.ts'
import { expect, PHONE, test } from '../support/test.ts'

const STILL = { ...PHONE, reducedMotion: 'reduce' } as const
const bar = (page: Page) => page.locator('[data-together]')
const isAt = (page: Page, n: number) =>
  expect(page.locator('[data-board]')).toHaveAttribute('data-step', String(n))

test('two phones study one game together', async ({ visitor }) => {
  const aiko = await visitor('Aiko', STILL)
  const ben = await visitor('Ben', STILL)
  const id = await seat([aiko, ben])
  await fastForward([aiko, ben], id)

  await test.step('one tap each leads from the table into the review', async () => {
    for (const page of [aiko, ben]) await page.goto(`/games/${id}?move=999`)
    await aiko.getByRole('link', { name: 'Review the game together' }).tap()
    await ben.getByRole('link', { name: 'Review the game with Aiko' }).tap()
    await expect(bar(ben)).toContainText('Following Aiko')
    await expect(bar(aiko)).toContainText('You lead. 1 follows')
  })

  await test.step('he sees what she points at, and her line', async () => {
    await button(aiko, 'Board').tap()
    const card = '[data-move="take-pair 2"]'
    await button(aiko, 'Point').tap()
    await aiko.locator(card).tap()
    await expect(ben.locator(`${card}[data-pointed]`)).toBeInViewport()
    await expect(ben.getByText(/^Aiko points at: Take /)).toBeAttached()
    await aiko.locator('[data-board] [data-seat]', { hasText: 'Ben' }).press('Enter')
    await expect(ben.getByText('Aiko points at: Ben')).toBeAttached()
    await aiko.locator(card).press('Enter')
    await expect(ben.locator(`${card}[data-pointed]`)).toBeVisible()
    await isAt(aiko, 0)
    await button(aiko, 'Point').tap()
    await aiko.locator(card).tap()
    await expect(ben).toHaveURL(/move=1&line=0,take-pair-2$/)
    await expect(ben.locator('[data-pointed]')).toHaveCount(0)
    await expectAccessible(ben, 'room together')
  })

  await test.step('his comment stays in that line, though she goes on', async () => {
    await ben.getByLabel('Tell your table, at move 1 of this line').fill('I feared this')
    await expect(bar(aiko)).toContainText('No one follows')
    await button(aiko, 'Back to the game').tap()
    await ben.keyboard.press('Enter')
    await expect(ben).not.toHaveURL(/line=/)
    await expect(bar(ben)).toContainText('Following Aiko')
    await expect(ben.locator('[data-message]')).toHaveCount(0)
  })

  await test.step('he steps away and comes back, also after losing his connection', async () => {
    await aiko.keyboard.press('Shift+ArrowLeft')
    await isAt(ben, 0)
    await ben.locator('[data-move="take-pair 1"]').tap()
    await expect(bar(ben)).toContainText('Aiko leads')
    await button(ben, 'Follow').dblclick()
    await isAt(ben, 0)
    await expect(bar(ben)).toContainText('Following Aiko')
    await ben.context().setOffline(true)
    await expect(bar(ben)).toBeHidden()
    await aiko.locator('[data-move="take-pair 1"]').tap()
    await ben.context().setOffline(false)
    await expect(ben).toHaveURL(/move=1&line=0,take-pair-1$/)
  })

  await test.step('he takes over, and she follows', async () => {
    await button(ben, 'Take over').tap()
    await expect(bar(aiko)).toContainText('Following Ben')
    await ben.locator('[data-move="take-pair 0"]').tap()
    await expect(aiko).toHaveURL(/move=2&line=0,take-pair-1,take-pair-0$/)
  })

  await test.step('later the comment is a branch, and its link shows it at once', async () => {
    await aiko.goto(`/games/${id}/review?move=1&line=0,take-pair-2&comment=1`)
    await expect(aiko.locator('[data-message]')).toBeInViewport({ ratio: 0.99 })
    await aiko.goto(`/games/${id}/review?tab=moves`)
    await aiko.locator('[data-tried] button', { hasText: 'I feared this' }).tap()
    await expect(aiko.locator('[data-message]')).toBeInViewport({ ratio: 0.99 })
    await expect(aiko.locator('[data-row]').getByLabel('Has chat')).toHaveCount(0)
  })

  await test.step('he blocks her from the list of those who are here', async () => {
    await bar(ben).getByRole('button').first().tap()
    const students = ben.locator('[data-students]')
    await students.getByRole('button', { name: 'Block or report' }).tap()
    await ben.getByRole('dialog', { name: 'Aiko' }).getByRole('button', { name: 'Block' }).tap()
    await expect(students.locator('li')).toHaveText([/Ben/])
  })
})
