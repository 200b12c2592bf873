import { expectAccessible } from '../support/access.ts'
import { board, button, catchUp, move, skipTo } from '../support/board.ts'
import { call, fastForward, gameId, moverOf, viewOf } from '../support/table.ts'
import { expect, HEARING, PHONE, test } from '../support/test.ts'

const TELEVISION = { viewport: { width: 1920, height: 1080 } }

test('a screen and four phones play a live game from a typed code', async ({ visitor }) => {
  const host = await visitor('Aiko', PHONE)
  await host.goto('/new')
  const more = (await host.getByText('More options').boundingBox())!
  const open = (await button(host, 'Open the table').boundingBox())!
  expect(more.y + more.height).toBeLessThanOrEqual(open.y)
  await host.getByRole('radio', { name: 'Now' }).check()
  await host.getByLabel('4', { exact: true }).check()
  await button(host, 'Open the table').click()
  await button(host, 'Table code').click()
  const code = await host.locator('[data-code]').innerText()
  const id = gameId(host)

  const screen = await visitor(undefined, { ...TELEVISION, ...HEARING })
  await screen.goto('/join')
  await screen.getByLabel('Have a table code?').fill('not a code')
  await screen.keyboard.press('Enter')
  await expect(screen.getByText('This code is wrong')).toBeVisible()
  await screen.getByLabel('Have a table code?').fill(code.toLowerCase().replaceAll('-', ' '))
  await screen.keyboard.press('Enter')
  await screen.getByRole('link', { name: 'Use this as the screen' }).click()
  await expect(screen.locator('[data-code]')).toHaveText(code)
  await expect(screen.getByRole('img', { name: 'Or scan this' })).toBeVisible()
  await button(screen, 'Sound and vibration').click()
  await expect(button(screen, 'Sound and vibration')).toHaveAttribute('aria-pressed', 'false')

  const phones = [host]
  for (const [name, address] of [
    ['Ben', '/'],
    ['Chie', '/join'],
    ['Dai', '/join'],
  ] as const) {
    await expect(screen.locator('[data-seats] .taken')).toHaveCount(phones.length)
    const phone = await visitor(undefined, PHONE)
    await phone.goto(address)
    await phone.getByLabel('Have a table code?').fill(code)
    await button(phone, 'Find the table').click()
    await expect(phone.locator('h1')).toHaveText("Aiko's table")
    await phone.getByLabel('Your name').first().fill(name)
    await button(phone, 'Take a seat').click()
    await phone.waitForURL(`/games/${id}`)
    phones.push(phone)
  }

  await expect(screen.getByRole('timer')).toHaveText(/^\s*[0-2]:\d\d\s*$/)
  await expect(screen.locator('[data-code]')).toHaveCount(0)
  const box = (await board(screen).boundingBox())!
  expect(box.width * box.height).toBeGreaterThan(0.7 * 1920 * 1080)

  const moved = new Set()
  while (moved.size < phones.length) {
    const phone = (await moverOf(phones, id))!
    const { players, turn, moveCount } = await viewOf(phone, id)
    await catchUp(screen, moveCount)
    await expect(screen.locator('[data-turn]')).toContainText(players[turn].name)
    await catchUp(phone, moveCount)
    await move(phone)
    moved.add(phone)
  }

  // The phones need not draw the rest, and the screen hears of it only once it is back.
  for (const phone of phones) await phone.goto('about:blank')
  await screen.context().setOffline(true)
  await expect(screen.locator('[data-offline]')).toBeVisible()
  const { status, moveCount } = await fastForward(phones, id)
  expect(status).toBe('finished')
  await screen.context().setOffline(false)
  await expect(board(screen)).toHaveAttribute('data-step', String(moveCount))
  expect((await call(screen, 'GET', '/me')).user).toBeNull()

  const rematch = await call(host, 'POST', `/games/${id}/rematch`, {})
  await expect(screen.getByText('This screen will follow the rematch.')).toBeVisible()
  for (const phone of phones.slice(1)) await call(phone, 'POST', `/games/${id}/rematch`, {})
  await expect(screen).toHaveURL(`/games/${rematch.id}/screen`)
  await expect(board(screen)).toHaveAttribute('data-step', '0')
})

test('a screen shows no hand, though a player is signed in there', async ({ visitor }) => {
  const page = await visitor('Aiko', { viewport: { width: 1280, height: 720 } })
  const table = { seats: 2, bots: ['easy'], rules: { hands: 'hidden' } }
  const { id } = await call(page, 'POST', '/games', table)
  const { moveCount } = await fastForward(
    [page],
    id,
    (view) => view.board.phase === 'preparation' && view.legalMoves.length > 0,
  )
  const stranger = await visitor(undefined, { viewport: { width: 1280, height: 720 } })
  const shown = []
  for (const screen of [page, stranger]) {
    await screen.goto(`/games/${id}/screen`)
    await skipTo(screen, `[data-board][data-step="${moveCount}"]`)
    shown.push(await screen.locator('[data-television]').ariaSnapshot())
  }
  expect(shown[0]).toBe(shown[1])
  await expect(page.locator('[data-move], [data-hand]')).toHaveCount(0)
  await expect(page.locator('[data-seat] .backs')).toHaveCount(2)
  await expectAccessible(page, 'the screen view')
})
