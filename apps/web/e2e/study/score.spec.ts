import { readFileSync } from 'node:fs'
import { forcedMove, moveKey, replay, type GameRecord } from '@nobunaga/engine'
import type { Page } from '@playwright/test'
import { expectAccessible } from '../support/access.ts'
import { board, button } from '../support/board.ts'
import { call, gameId, viewOf } from '../support/table.ts'
import { expect, PHONE, test, WORKER } from '../support/test.ts'

const GAME: GameRecord = JSON.parse(
  readFileSync(
    new URL('../../../../packages/bots/samples/narrow-defeat.json', import.meta.url),
    'utf8',
  ),
)
const { steps } = replay(GAME)
const played = ({ moves }: GameRecord) => moves.map((move) => `${move.seat} ${moveKey(move)}`)
const wish = (key: string) => `[data-wish="${key}"]`

/** One tap for each card that is turned up, and one for each choice. */
const TAPS = steps.flatMap(({ game }, n) => {
  const from = n === 0 ? 0 : GAME.deck.length - steps[n - 1]!.game.deck.length
  const cards = GAME.deck.slice(from, GAME.deck.length - game.deck.length)
  const chosen = game.turn !== null && !forcedMove(game) ? [wish(moveKey(GAME.moves[n]!))] : []
  return [...cards.map((faction) => `[data-turn="${faction}"]`), ...chosen]
})

async function tapAll(page: Page, taps: string[]) {
  for (const selector of taps) await page.locator(selector).dispatchEvent('click')
}

async function begin(page: Page, names: string[]) {
  for (const [seat, name] of names.entries())
    if (name) await page.getByLabel(`Player ${seat + 1}`, { exact: true }).fill(name)
  await button(page, 'Start keeping score').tap()
}

test('a whole game is scored offline, corrected, stored once, and a friend takes their seat', async ({
  visitor,
}) => {
  const page = await visitor('Hideyoshi', { ...PHONE, ...WORKER })
  await call(page, 'POST', '/groups', { name: 'Friday' })
  await page.addInitScript(() => {
    const lock = Object.assign(new EventTarget(), { release: async () => (window.name = '') })
    const request = async () => ((window.name = 'awake'), lock)
    Object.defineProperty(navigator, 'wakeLock', { value: { request } })
  })
  await page.goto('/')
  await page.getByRole('link', { name: 'Keep score at the table' }).tap()
  await button(page, 'Hideyoshi').tap()
  await expectAccessible(page, 'score setup')
  await page.evaluate(() => navigator.serviceWorker.ready)
  await page.context().setOffline(true)
  await begin(page, ['', 'Mitsuhide', 'Katsuie'])
  await expect.poll(() => page.evaluate(() => window.name)).toBe('awake')

  await page.locator('[data-turn=honganji]').tap()
  await button(page, 'Undo').tap()
  await expect(board(page)).toContainText('Column 1: tap card 1 of 2')

  // In the first round Hideyoshi took Ashikaga and Katsuie Mōri, and the two are tapped the other way round.
  const [first, third] = ['ashikaga', 'mori'].map((one) => TAPS.indexOf(wish(`take-card ${one}`)))
  const slipped = TAPS.with(first!, TAPS[third!]!).with(third!, TAPS[first!]!)
  for (const selector of slipped.slice(0, 18)) await page.locator(selector).click()
  await expect(page.locator('[data-turn=takeda]')).toBeInViewport({ ratio: 1 })
  await expectAccessible(page, 'score market')
  await tapAll(page, slipped.slice(18, 30))
  await page.reload()
  await expect(board(page)).toContainText('round 3 of 6')

  await button(page, 'Correct a slip').tap()
  await expectAccessible(page, 'score slips')
  await page
    .getByRole('region', { name: /round 1 of/ })
    .getByRole('button', { name: 'Hideyoshi: Take Mōri' })
    .tap()
  await page.locator(TAPS[first!]!).click()
  await expect(page.locator('[data-misfit]')).toContainText(
    /Katsuie: Take Ashikaga.* is no longer possible here.*The 15 entries after it are kept/,
  )
  await expectAccessible(page, 'score misfit')
  await page.locator(TAPS[third!]!).click()
  await expect(board(page)).toContainText('round 3 of 6')

  const attack = TAPS.findIndex((selector) => selector.includes('attack')) + 1
  await tapAll(page, TAPS.slice(30, attack))
  await expect(page.locator('[data-report]')).toContainText(
    /Mitsuhide \(\+2\) and Nobunaga \(\+2\)\. Nobunaga wins the tie.*leader card goes to Mitsuhide/,
  )
  await expect(page.locator('[data-report]')).toBeInViewport()
  await expectAccessible(page, 'score attack')
  await tapAll(page, TAPS.slice(attack))
  await expect(page.locator('[data-result]')).toContainText('Nobunaga wins')
  await expectAccessible(page, 'score result')

  // The signal's return saves nothing by itself.
  const back = page.waitForResponse('**/api/me')
  await page.context().setOffline(false)
  await back
  await button(page, 'Undo').tap()
  await page.context().setOffline(true)
  await tapAll(page, TAPS.slice(-1))
  await button(page, 'Save and review').tap()
  await expect(page.locator('[data-finished]')).toContainText('kept on this device')

  // The first reply is lost, so the game is sent twice.
  await page.route('**/api/imports', (route) => route.fetch().then(() => route.abort()), {
    times: 1,
  })
  const lost = page.waitForEvent('requestfailed', (request) => request.url().endsWith('/imports'))
  await page.context().setOffline(false)
  await lost
  await page.reload()
  await expect(page).toHaveURL(/\/review/)
  expect(await page.evaluate(() => window.name)).toBe('')
  const id = gameId(page)
  expect((await call(page, 'GET', '/me/imports')).games).toMatchObject([{ id }])
  expect(played(await call(page, 'GET', `/games/${id}/record`))).toEqual(played(GAME))
  const link = await page.locator('[data-link]').getAttribute('data-link')
  for (const place of await page.locator('[data-place]').all()) await expect(place).toBeVisible()
  await expectAccessible(page, 'score review')

  const friend = await visitor(undefined, PHONE)
  await friend.goto(link!)
  await button(friend, 'I was Katsuie').tap()
  await expect(friend.locator('[data-own-seat]')).toContainText('This game is in your history.')
  await expect(button(page, 'I was Katsuie')).toBeHidden()
  await friend.reload()
  await expect(friend.locator('[data-own-game] ~ [data-own-seat]')).toContainText('as Katsuie')
  await button(friend, 'Export the record').tap()
  await expect(friend.locator('[data-record]')).toContainText(
    'Hideyoshi Ashikaga, Mitsuhide leader, Katsuie Mōri',
  )
  await expectAccessible(friend, 'export')
  await friend.goto('/history')
  await expect(friend.getByRole('link', { name: /Played at a table/ })).toContainText('margin')
  expect((await call(page, 'GET', '/me/history')).games).toEqual([])
})

test('a game that stops between two rounds goes on online, with each in their own seat', async ({
  visitor,
}) => {
  const page = await visitor(undefined, PHONE)
  const ben = await visitor()
  const chie = await visitor()
  await page.goto('/score')
  await begin(page, ['Aiko', 'Ben', 'Chie'])
  await tapAll(page, TAPS.slice(0, 17))
  await button(page, 'Go on online').tap()
  await page.getByLabel('Which seat was yours?').selectOption('Ben')
  await button(page, 'Open the table').tap()
  const link = await page.locator('[data-invite]').inputValue()
  for (const [friend, name] of [
    [chie, 'Chie'],
    [ben, 'Aiko'],
  ] as const) {
    await friend.goto(link)
    await button(friend, `I was ${name}`).click()
    await expect(button(friend, `I was ${name}`)).toBeHidden()
  }
  await expect(board(page)).toContainText('round 2 of 6')
  const { you, players, board: table } = await viewOf(page, gameId(page))
  expect([you, ...players.map(({ name }) => name)]).toEqual([1, 'Aiko', 'Ben', 'Chie'])
  expect(table.market[0]).toBe(GAME.deck[10])
})

test('quick taps all count, renaming keeps the card values, and seats can be changed', async ({
  visitor,
}) => {
  const page = await visitor('Aiko', PHONE)
  const sheet = () => page.evaluate(() => JSON.parse(localStorage.getItem('nobunaga.score')!)[0])
  await page.goto('/score')
  await begin(page, ['Aiko', 'Ben', 'Chie'])
  // The browser counts taps that follow each other quickly at one spot.
  for (const [n, selector] of TAPS.slice(0, 17).entries())
    await page.locator(selector).dispatchEvent('click', { detail: n + 1 })
  const before = await sheet()
  expect(before.entries).toHaveLength(17)
  for (const place of await page.locator('[data-place]').all()) await expect(place).toBeVisible()

  await page.evaluate(() => {
    localStorage.setItem('nobunaga.use-printed-values', 'true')
    localStorage.setItem('nobunaga.printed-values', '{"takeda":{"first":9}}')
  })
  await page.reload()
  await button(page, 'Players and cards').tap()
  await page.getByLabel('Player 2', { exact: true }).fill('Benji')
  await button(page, 'Apply').tap()
  expect(await sheet()).toEqual({ ...before, names: ['Aiko', 'Benji', 'Chie'] })

  async function addGuest(name: string) {
    await button(page, 'Add a player on this device').tap()
    await page.getByLabel('Their name').fill(name)
    await page.getByLabel('Their name').press('Enter')
  }
  await button(page, 'Go on online').tap()
  await button(page, 'Open the table').tap()
  await addGuest('Chi')
  const holder = (name: string) => page.getByLabel(`${name}’s seat`).locator('option:checked')
  await expect(holder('Benji')).toHaveText('Chi')
  await page.getByLabel('Chie’s seat').selectOption('Chi')
  await expect(holder('Benji')).toHaveText('Free seat')
  await expectAccessible(page, 'seat plan')
  await addGuest('Ben')
  const names = async () => (await viewOf(page, gameId(page))).players.map(({ name }) => name)
  await expect.poll(names).toEqual(['Aiko', 'Ben', 'Chi'])
})

test('a double tap is told, and a sheet is seen only by the account that keeps it', async ({
  visitor,
}) => {
  const page = await visitor('Aiko', PHONE)
  const aiko = await page.context().cookies()
  await page.goto('/score')
  await begin(page, ['Aiko', 'Ben', 'Chie'])
  await page.locator('[data-turn=takeda]').evaluate((card: HTMLElement) => {
    card.click()
    setTimeout(() => card.click())
  })
  await expect(page.locator('[data-twice]')).toHaveText('That was two taps: Takeda, then Takeda.')

  await page.context().clearCookies()
  await page.goto('/mistakes')
  await expect(page.getByRole('link', { name: 'Sign in' })).toBeVisible()
  await call(page, 'POST', '/users', { name: 'Dai' })
  await page.goto('/score')
  await begin(page, ['Dai', 'Emi', 'Fumi'])
  await expect(board(page)).toContainText(/Emi.*Column 1/s)

  await page.context().addCookies(aiko)
  await page.reload()
  await expect(board(page)).toContainText(/Ben.*Column 2/s)
})

test('the import page’s examples are read, in every language', async ({ visitor }) => {
  const page = await visitor('Aiko', PHONE)
  await page.goto('/import')
  await page.getByRole('link', { name: 'How to write a game down' }).tap()
  await expect(page.getByText('The market. Then >')).toBeVisible()
  await expectAccessible(page, 'format')
  const json = await page.locator('[data-record]').last().innerText()
  const texts = ['en', 'ja', 'zh-Hant'].map(
    async (language) =>
      (await import(`@nobunaga/words/texts/${language}/records`)).default.format.example,
  )
  for (const data of [json, ...(await Promise.all(texts))])
    expect((await page.request.post('/api/imports', { data })).status(), data).toBe(201)

  await page.goBack()
  await button(page, 'Try this example').first().tap()
  const field = page.getByLabel('Or paste the record')
  const typed = await field.inputValue()
  await field.fill(typed.replace('Ben Uesugi', 'Ben A'))
  await button(page, 'Import the text').tap()
  await expect(page.getByRole('alert')).toContainText(/Line 4.*ambiguous.*Takeda, Uesugi/)
  await expect(page.locator('samp')).toHaveText(/^Round 1: .* Ben A$/)
  await expect(page.locator('samp mark')).toHaveText('A')
  await expectAccessible(page, 'import typed')
  await field.fill(typed)
  await button(page, 'Import the text').tap()
  await expect(page).toHaveURL(/\/review/)
})
