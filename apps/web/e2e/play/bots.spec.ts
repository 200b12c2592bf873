import { button, move, playOn, skipTo } from '../support/board.ts'
import { call, fastForward, gameId, inLastBattle } from '../support/table.ts'
import { expect, PHONE, test, WORKER } from '../support/test.ts'

test('one tap starts a game against bots, which outlasts a restart', async ({
  visitor,
  server,
}) => {
  const page = await visitor(undefined, { ...PHONE, ...WORKER })
  await page.goto('/')
  await button(page, 'Play now against bots').click()
  await skipTo(page, '[data-move]')

  await button(page, 'Hint').click()
  await page.locator('[data-sure]').click()
  await expect(page.locator('[data-hint]')).toContainText(/Best: .+ \d+%/)
  await expect(page.getByText('Played with hints', { exact: true })).toBeVisible()

  await playOn([page], (view) => view.moveCount >= 10)
  const first = gameId(page)
  await move(page)
  await button(page, 'Take back').click()
  await expect(page.getByText('Played with a move taken back')).toBeVisible()
  expect((await call(page, 'GET', '/me/games')).games).toMatchObject([{ source: { game: first } }])
  await move(page)
  await server.restart()

  await move(page)
  await fastForward([page], gameId(page), inLastBattle)
  const { result } = await playOn([page])
  await skipTo(page, '[data-result]')
  await expect(page.locator('[data-result]')).toContainText(`${result.nobunaga}`)
  const { moves } = await call(page, 'GET', `/games/${gameId(page)}/record`)
  expect(moves.filter(({ cause }) => cause === 'bot').length).toBeGreaterThan(5)
  await expect(page.getByRole('link', { name: 'Review the game' })).toHaveAttribute(
    'href',
    `/games/${gameId(page)}/review`,
  )
})
