import { board, button, catchUp, playOn, skipTo } from '../support/board.ts'
import { call, fastForward, gameId, inLastBattle, moverOf } from '../support/table.ts'
import { expect, PHONE, test } from '../support/test.ts'

test('three friends play through a crash of the server, and step through the game', async ({
  visitor,
  server,
}) => {
  const host = await visitor()
  const friends = [await visitor(undefined, PHONE), await visitor()]
  const players = [host, ...friends]

  await host.goto('/')
  await host.getByLabel('Your name').fill('Hideyoshi')
  await button(host, 'Open a table').click()
  await expect(host.getByRole('radio', { name: 'Over days' })).toBeChecked()
  await host.getByText('More options').click()
  const clock = host.getByRole('combobox', { name: 'Clock' })
  await expect(clock.locator(':checked')).toHaveText('24 hours a round')
  await expect(host.locator('[data-length]')).toContainText('about 8 to 10 days')
  await host.getByLabel('Turn by turn').check()
  await expect(host.locator('[data-length]')).toContainText('about 13 to 21 days')
  await host.getByLabel('Hidden hands').check()
  await host.getByLabel('Top general').check()
  await button(host, 'Open the table').click()
  const link = await host.getByLabel('Invitation link').inputValue()
  expect(link).toMatch(/\?invite=[\w-]+&openExternalBrowser=1$/)
  await expect(host.locator('[data-local-only]')).toContainText('--lan')
  const id = gameId(host)

  for (const [n, name] of ['明智光秀', '<b>Katsuie</b>'].entries()) {
    await friends[n]!.goto(link)
    await friends[n]!.getByLabel('Your name').fill(name)
    await button(friends[n]!, 'Take a seat').click()
    await expect(host.locator('main')).toContainText(name)
    await expect(friends[n]!).toHaveURL(`/games/${id}`)
  }

  const spectator = await visitor()
  await spectator.goto(`/games/${id}`)
  await expect(spectator.getByText('Watching', { exact: true })).toBeVisible()
  await playOn(players, (view) => view.moveCount >= 6)
  const { moveCount } = await fastForward(players, id, (view) => view.moveCount >= 12)
  await expect(spectator.locator('[data-hand], [data-move]')).toHaveCount(0)

  const mover = (await moverOf(players, id))!
  await catchUp(mover, moveCount)
  await skipTo(mover, '[data-move]')
  await server.kill('SIGKILL')
  for (const page of players) await expect(page.locator('[data-offline]')).toBeVisible()
  await mover.locator('[data-move]').first().click()
  await mover.locator('[data-confirm]').click()
  await expect(mover.locator('[data-unsent]')).toContainText('Not sent.')
  await expect(board(mover)).toHaveAttribute('data-step', `${moveCount}`)

  await server.start()
  for (const page of players) await expect(page.locator('[data-offline]')).toBeHidden()
  await expect(board(mover)).not.toHaveAttribute('data-step', `${moveCount}`)
  await fastForward(players, id, inLastBattle)
  const end = await playOn(players)
  expect(end.rules.victory).toBe('top-general')
  for (const page of [...players, spectator]) {
    await skipTo(page, '[data-result]')
    await expect(page.locator('[data-result]')).toContainText(`${end.result.nobunaga}`)
  }
  const { moves } = await call(host, 'GET', `/games/${id}/record`)
  expect(moves.filter(({ cause }) => cause && cause !== 'forced')).toEqual([])

  // A step needs no request.
  await host.context().setOffline(true)
  const at = (step: number) => expect(board(host)).toHaveAttribute('data-step', `${step}`)
  await host.locator('[data-stepper=back]').click()
  await at(end.moveCount - 1)
  await host.locator('[data-stepper=first]').click()
  for (let step = 1; step <= end.moveCount; step++) {
    await host.keyboard.press('ArrowRight')
    await at(step)
  }
  await host.getByRole('slider').fill('7')
  await expect(host).toHaveURL(`/games/${id}?move=7`)

  await spectator.goto(host.url())
  await expect(board(spectator)).toHaveAttribute('data-step', '7')
})
