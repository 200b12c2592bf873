import { SAMPLE_GAME } from '@nobunaga/bots'
import { board, button } from '../support/board.ts'
import { call } from '../support/table.ts'
import { expect, PHONE, test } from '../support/test.ts'

test('Back finds History as it was left, also after a reload', async ({ visitor }) => {
  const page = await visitor('Oichi', { ...PHONE, viewport: { width: 360, height: 480 } })
  for (const seat of [0, 1]) {
    const { id } = await call(page, 'POST', '/imports', SAMPLE_GAME)
    await call(page, 'PUT', `/games/${id}/my-seat`, { seat })
  }
  await page.route('**/api/me/history*', (route) => {
    const url = new URL(route.request().url())
    url.searchParams.set('limit', '1')
    return route.continue({ url: url.href })
  })
  await page.goto('/me')
  await button(page, 'Show more').click()
  const older = page.locator('main a[href$="/review"]').nth(1)
  await older.scrollIntoViewIfNeeded()
  expect(await page.evaluate(() => scrollY)).toBeGreaterThan(0)
  await older.click()
  await expect(page).toHaveURL(/review/)
  await page.reload()
  await page.locator('[data-verdict]').waitFor()
  await page.goBack()
  await expect(older).toBeInViewport()
  await page.reload()
  await expect(older).toBeInViewport()
})

test('a fork leads back to its line after a takeback, and Back from the advice to its link', async ({
  visitor,
}) => {
  const page = await visitor('Oichi', { ...PHONE, reducedMotion: 'reduce' })
  const sample = await call(page, 'GET', '/sample')
  const line = [{ type: 'take-pair', column: ((SAMPLE_GAME.moves[0] as any).column + 1) % 3 }]
  const wish = { move: 0, line, bots: ['easy', 'easy'] }
  const { id, version, legalMoves } = await call(page, 'POST', `/games/${sample.id}/forks`, wish)
  await call(page, 'POST', `/games/${id}/moves`, { version, move: legalMoves[0] })
  await page.goto(`/games/${id}`)
  await button(page, 'Take back').click()
  await expect(page.getByText('Played with a move taken back')).toBeVisible()
  await expect(button(page, 'Take back')).toBeHidden()
  await page.getByRole('link', { name: 'Goes on from a line tried at move 1' }).click()
  await expect(page.locator('[data-line]')).toContainText('Another line from move 1')
  await expect(board(page)).toHaveAttribute('data-step', '1')

  await page.goto(`/games/${sample.id}/review?before=41`)
  const advice = page.locator('[data-panel]').getByRole('link', { name: /^Advice: / })
  await advice.waitFor({ timeout: 60_000 })
  const panel = page.locator('[data-panel]')
  await advice.evaluate((link) => link.scrollIntoView())
  const top = await panel.evaluate(({ scrollTop }) => scrollTop)
  expect(top).toBeGreaterThan(0)
  await advice.click()
  await expect(page).toHaveURL(/advice#/)
  await page.goBack()
  await expect(panel).toHaveJSProperty('scrollTop', top)
})
