import type { Page } from '@playwright/test'
import { expectAccessible } from '../support/access.ts'
import { button, skipTo } from '../support/board.ts'
import { tableAt } from '../support/fork.ts'
import { call, fastForward, viewOf } from '../support/table.ts'
import { expect, HEARING, PHONE, test, WORKER } from '../support/test.ts'

const bar = (page: Page) => page.locator('[data-unsent]')
const keptKeys = (page: Page) => page.evaluate(() => Object.keys(localStorage).join())

/** A game at its opening, with its players in the order in which they choose. */
async function opening(...pages: Page[]) {
  return (await tableAt(pages, { hands: 'open' }, () => true, { moveSeconds: 86_400 })).id
}

async function sealList(page: Page) {
  await skipTo(page, '[data-wish]')
  do await page.locator('[data-wish][aria-pressed=false]').last().click()
  while (!(await page.locator('[data-prompt] h2').innerText()).includes('enough'))
  await page.locator('[data-seal]').click()
}

async function myMoves(page: Page, id: string) {
  const { you } = await viewOf(page, id)
  const { moves } = await call(page, 'GET', `/games/${id}/record`)
  return moves.filter(({ seat }) => seat === you)
}

test('three games are sealed offline, the app is closed, and two are played and one explained', async ({
  visitor,
}) => {
  const me = await visitor('Nene', { ...PHONE, ...WORKER })
  const friend = await visitor('Matsu')
  const phone = me.context()
  const games: string[] = []
  for (let n = 0; n < 3; n++) games.push(await opening(friend, me))
  const [early, late, overtaken] = games as [string, string, string]

  // Only the first page is ever opened with a connection.
  await me.goto('/')
  for (const id of games) await expect.poll(() => keptKeys(me)).toContain(`game ${id}`)
  await phone.setOffline(true)
  await me.reload()
  await expect(me.locator('h1')).toContainText('Nene')
  await expect(me.locator('[data-offline]')).toContainText(/No connection. Last updated \d/)
  await me.getByRole('link', { name: 'Play your 3 turns' }).click()
  for (let turn = 0; turn < 3; turn++) {
    await sealList(me)
    await expect(bar(me)).toContainText(/Not sent\..*Your list.*app is open.*due by/s)
    await expect(me.locator('[data-sealing]')).toHaveCount(0)
    if (turn === 0) await expectAccessible(me, 'an unsent list')
    await me.locator('[data-next-game]').click()
  }
  await expect(me.locator('[data-turns]')).toHaveText('All chosen, but not yet sent.')
  await me.reload()
  await expect(me.locator('[data-unsent-mark]')).toHaveCount(3)

  // Neither these pages nor this language have been opened before.
  await me.evaluate(() => localStorage.setItem('nobunaga.language', '"ja"'))
  for (const path of ['/rules', '/score']) {
    await me.goto(path)
    await expect(me.locator('h1')).toContainText(/[ぁ-ヿ]/)
  }
  await me.goto('/puzzles/today')
  await me.locator('[data-move]').first().click()
  await me.locator('[data-confirm]').click()
  await expect.poll(() => keptKeys(me)).toContain('nobunaga.puzzles')
  await me.evaluate(() => localStorage.removeItem('nobunaga.language'))
  await me.close()

  const tabs = [await phone.newPage(), await phone.newPage()]
  const [again] = tabs as [Page]
  await fastForward([friend], early, ({ moveCount }) => moveCount === 1)
  await call(again, 'PUT', `/games/${overtaken}/choices`, {
    version: (await viewOf(again, overtaken)).version,
    moves: [],
  })
  await fastForward([friend], overtaken, ({ moveCount }) => moveCount === 1)
  expect(await myMoves(again, early)).toEqual([])

  let sent = 0
  phone.on('request', (request) => (sent += Number(request.url().endsWith('/choices'))))
  for (const tab of tabs) await tab.goto('/')
  await phone.setOffline(false)
  for (const tab of tabs) {
    await expect(tab.locator('[data-unplayed]')).toContainText(
      /Matsu.*was not played\. You have made another choice since/s,
    )
    await expect(tab.locator('[data-unsent-count]')).toHaveCount(0)
  }
  await fastForward([friend], late, ({ moveCount }) => moveCount >= 1)
  for (const id of [early, late]) expect(await myMoves(again, id)).toMatchObject([{ sealed: true }])
  expect(await myMoves(again, overtaken)).toEqual([])
  expect(sent).toBe(3)
})

test('a stalled move is not called unplayed, and signing out leaves nothing', async ({
  visitor,
}) => {
  const me = await visitor('Nene', { ...PHONE, ...HEARING })
  const id = await opening(me, await visitor('Matsu'))
  let stalled = false
  await me.routeWebSocket('**/api/socket', (socket) => {
    socket.connectToServer().onMessage((message) => stalled || socket.send(message))
  })
  await me.goto(`/games/${id}`)
  await me.locator('[data-move]').first().click()

  // The move gets through, and nothing comes back.
  await me.route('**/api/**', async (route) => {
    if (route.request().url().endsWith('/moves')) await route.fetch()
  })
  stalled = true
  await me.locator('[data-confirm]').click()
  await expect(bar(me)).toContainText(/Not confirmed\..*It may have arrived/s)
  await expect(me.locator('[data-prompt] h2')).toHaveText('You have chosen your move')
  await expect(me.locator('[data-offline]')).toBeVisible()
  await expect(button(me, 'Discard')).toHaveCount(0)

  await me.goto('/account')
  await button(me, 'Sign out').click()
  await expect(me.getByRole('dialog')).toContainText('has not been sent: 1 choice in a game.')

  await me.goto('about:blank')
  await me.unrouteAll()
  stalled = false
  await me.goto('/account')
  await expect(me.getByText('1 choice has now been sent.')).toBeVisible()
  expect(await myMoves(me, id)).toHaveLength(1)

  await me.evaluate(() => localStorage.setItem('nobunaga.typed-record', '"Nene’s own"'))
  await button(me, 'Sign out').click()
  await expect(me.getByRole('dialog')).not.toContainText('has not been sent')
  await me.locator('[data-sure]').click()
  await expect.poll(() => keptKeys(me)).toBe('nobunaga.kept.GET /site')
})

test('a move that is lost in a tunnel is sent again without waiting for it', async ({
  visitor,
}) => {
  const me = await visitor('Nene', PHONE)
  const id = await opening(me, await visitor('Matsu'))
  let tries = 0
  await me.routeWebSocket('**/api/socket', (socket) => {
    socket.connectToServer().onMessage((message) => tries === 1 || socket.send(message))
  })
  // The first try never ends.
  await me.addInitScript(() => (AbortSignal.timeout = () => new AbortController().signal))
  await me.route('**/moves', async (route) => {
    if (++tries > 1) await route.continue()
  })
  await me.goto(`/games/${id}`)
  await me.locator('[data-move]').first().click()
  await me.locator('[data-confirm]').click()
  await expect.poll(() => myMoves(me, id)).toHaveLength(1)
  await expect(bar(me)).toHaveCount(0)
})
