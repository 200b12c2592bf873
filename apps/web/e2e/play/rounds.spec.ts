import { battleCases, factionsIn, leadChange, rankedTargets, withinRound } from '@nobunaga/engine'
import type { Page } from '@playwright/test'
import english from '@nobunaga/words/texts/en/board'
import { expectAccessible } from '../support/access.ts'
import { board, button, catchUp, move, skipTo, stepOf, openMenu } from '../support/board.ts'
import { tableAt } from '../support/fork.ts'
import { call, fastForward, viewOf } from '../support/table.ts'
import { expect, PHONE, test, type Visitor } from '../support/test.ts'

const OPEN = { hands: 'open' }
const bar = (page: Page) => page.locator('[data-sealing]')
const question = (page: Page) => board(page).locator('[data-prompt] h2')
const wish = (page: Page, key: string) => page.locator(`[data-wish="${key}"]`)
const take = (faction: string) => ({ type: 'take-card', faction })
const NAMES = english.factions

async function people(visitor: Visitor, count: number) {
  const pages: Page[] = []
  for (const name of ['Aki', 'Ben', 'Cho', 'Dai', 'Eri'].slice(0, count))
    pages.push(await visitor(name, PHONE))
  return pages
}

async function play(page: Page, id: string, move: object) {
  const { version } = await viewOf(page, id)
  await call(page, 'POST', `/games/${id}/moves`, { version, move })
}

async function seal(page: Page) {
  const answered = page.waitForResponse((reply) => reply.url().endsWith('/choices'))
  await page.locator('[data-seal]').click()
  expect((await answered).status()).toBe(200)
}

/** Lists cards from the left or the right, for as long as the board asks for more. */
async function fill(page: Page, from: 'first' | 'last') {
  do await page.locator('[data-wish][aria-pressed=false]')[from]().click()
  while (!(await question(page).innerText()).includes('enough'))
}

async function expectInSight(page: Page, seat: number) {
  const parts = `[data-wish], [data-move], [data-sealing], [data-confirm], [data-hand="${seat}"]`
  for (const part of await page.locator(parts).all())
    await expect.soft(part).toBeInViewport({ ratio: 0.99 })
  // The bar sticks to the screen's foot, so it could be in sight and cover the cards.
  const hand = await page.locator(`[data-hand="${seat}"]`).boundingBox()
  expect(hand!.y + hand!.height).toBeLessThanOrEqual(640)
  expect(await page.evaluate(() => scrollY)).toBe(0)
}

test('four phones play in rounds, one of them absent and one changing its mind', async ({
  visitor,
}) => {
  const { id, seats, game } = await tableAt(await people(visitor, 4), OPEN, () => true)
  // The opening goes counter-clockwise.
  const [away, second, third] = [0, 3, 2].map((n) => (game.turn + n) % 4)
  const present = seats.filter((_, seat) => seat !== away)
  const steady = seats[second]!
  const fickle = seats[third]!
  for (const page of present) await page.goto(`/games/${id}`)

  await expect(question(steady)).toHaveText('Your list: tap the pair you want')
  await fill(steady, 'first')
  await seal(steady)
  await fill(fickle, 'first')
  await seal(fickle)
  await button(fickle, 'Change').click()
  await button(fickle, 'Start again').click()
  await fill(fickle, 'last')
  await seal(fickle)
  const columns = async (page) => (await viewOf(page, id)).choices.map(({ column }) => column)
  // Columns 1 and 3 are equal pairs, so a tap on either lists both.
  expect([await columns(steady), await columns(fickle)]).toEqual([
    [0, 1, 3],
    [1, 3, 2],
  ])
  expect(await viewOf(steady, id)).toMatchObject({ moveCount: 0, waitingFor: [away] })

  await call(seats[away]!, 'POST', `/games/${id}/stand-in`, { seat: away })
  for (;;) {
    await expect
      .poll(async () => (await viewOf(steady, id)).turn, { intervals: [50] })
      .not.toBe(away)
    const { waitingFor, turn, moveCount, result } = await viewOf(steady, id)
    if (result) break
    if (turn === away) continue
    const page = seats[waitingFor.find((seat) => seat !== turn) ?? turn]!
    await catchUp(page, moveCount)
    if (page === seats[turn]) await move(page)
    else {
      await fill(page, 'first')
      await seal(page)
    }
  }

  for (const page of present) await skipTo(page, '[data-result]')
  const { moves } = await call(steady, 'GET', `/games/${id}/record`)
  const [taken, ...rest] = moves.map(({ column }) => column)
  const steadys = [0, 1].find((column) => column !== taken)
  expect(rest.slice(0, 2)).toEqual([steadys, [1, 3, 2].find((n) => n !== taken && n !== steadys)])
  const theirs = moves.filter(({ seat, cause }) => seat !== away && cause !== 'forced')
  expect(theirs.filter(({ cause, sealed }) => cause && !sealed)).toEqual([])
  expect(theirs.filter(({ sealed }) => sealed).length).toBeGreaterThanOrEqual(8)
})

test('a list outlasts others’ picks and a lost reply, and two devices agree', async ({
  visitor,
}) => {
  const fresh = ({ market, round }) => round === 2 && factionsIn(market).length === 6
  const { id, seats, game, names } = await tableAt(await people(visitor, 5), OPEN, fresh)
  const first = game.turn
  const [second, , mine] = game.waiting
  const phone = seats[mine]!
  const laptop = await visitor(undefined, { storageState: await phone.context().storageState() })
  for (const page of [phone, laptop]) await page.goto(`/games/${id}`)

  await expect(question(phone)).toHaveText('Your list: tap your first choice')
  await wish(phone, 'take-card mori').dblclick()
  await expect(question(phone)).toHaveText('And if that one is gone?')
  await expect(bar(phone)).toContainText(/is left .*: you .\d+, Nobunaga .\d+\./)
  await wish(phone, 'take-card takeda').click()
  await expectInSight(phone, mine)
  await phone.reload()
  await expect(wish(phone, 'take-card takeda').getByRole('img', { name: 'Choice 2' })).toBeVisible()
  await expectAccessible(phone, 'a half-made list')

  await play(seats[first]!, id, take('mori'))
  await expect(bar(phone)).toContainText(`${names[first]} took Mōri, so that is off your list.`)
  await expect(wish(phone, 'take-card takeda').getByRole('img', { name: 'Choice 1' })).toBeVisible()
  for (const key of ['take-card uesugi', 'take-card honganji']) await wish(phone, key).click()
  await expect(question(phone)).toHaveText('That is enough. Seal your list')
  await wish(phone, 'take-card ashikaga').click()
  await expect(bar(phone)).toContainText('Ashikaga replaces Honganji')
  await wish(phone, 'take-card honganji').click()

  await phone.route('**/choices', async (route) => (await route.fetch(), route.abort()), {
    times: 1,
  })
  const { version } = await viewOf(phone, id)
  await phone.locator('[data-seal]').dblclick()
  for (const page of [phone, laptop])
    await expect(bar(page)).toContainText('Sealed. Your list: Takeda, then Uesugi, then Honganji.')
  await expect(button(phone, 'Change')).toBeEnabled()
  expect((await viewOf(phone, id)).version).toBe(version + 1)
  await expect(phone.locator('[data-seal-error]')).toHaveCount(0)
  await expectAccessible(phone, 'a sealed list')

  await button(laptop, 'Withdraw').click()
  await button(phone, 'Ask me at my turn').click()
  await expect(bar(laptop)).toContainText('You will be asked when there is a choice')
  await openMenu(laptop)
  await button(laptop, 'Let the stand-in pick').click()
  await button(laptop, 'Until the battle').click()
  await expect(bar(phone)).toContainText('The stand-in picks for you until the battle.')
  await button(phone, 'Withdraw').click()

  // By keyboard: Tab leads from the question to the first card, and from the last to the buttons.
  await expect(question(laptop)).toHaveText('Your list: tap your first choice')
  await laptop.locator('[data-prompt]').focus()
  for (const key of ['Tab', 'Enter']) await laptop.keyboard.press(key)
  await expect(wish(laptop, 'take-card takeda')).toHaveAttribute('aria-pressed', 'true')
  await play(seats[second]!, id, take('uesugi'))
  await play(seats[game.waiting[1]]!, id, take('ashikaga'))
  await expect(bar(laptop)).toContainText(
    'Your turn has come, so sealing plays your choice at once.',
  )
  await expect(wish(laptop, 'take-card takeda')).toBeFocused()
  for (const key of ['Tab', 'Tab', 'Tab', 'Tab', 'Tab']) await laptop.keyboard.press(key)
  await expect(button(laptop, 'Seal list')).toBeFocused()
  await expect(button(laptop, 'Seal list')).toBeEnabled()
  await laptop.keyboard.press('Enter')
  await expect(board(laptop)).toContainText('You took Takeda.')
  await expect(laptop.locator('[data-prompt]')).toBeFocused()
})

test('a battle of six targets is planned in seven taps, and takes an exception', async ({
  visitor,
}) => {
  const nearest = (game, seat) => battleCases(game, seat).filter((attacks) => attacks.length === 1)
  const planner = (game) => [0, 1, 2, 3, 4].find((seat) => nearest(game, seat).length > 1)
  const wide = (game) =>
    game.phase === 'battle' &&
    factionsIn(game.nobunaga.plan).length === 6 &&
    planner(game) !== undefined
  const rules = { secondPreparation: 'full' }
  const { id, seats, game, names } = await tableAt(await people(visitor, 5), rules, wide, {
    moveSeconds: 86_400,
  })
  const mine = planner(game)!
  const page = seats[mine]!
  const [one, other] = nearest(game, mine).flat()
  await page.goto(`/games/${id}`)

  await expect(bar(page)).toContainText('depends on the hidden hands')
  await expect(page.locator('[data-hand]')).toHaveCount(1)
  await expect(page.locator('[data-lead-change]')).toHaveCount(0)

  await page.evaluate(() => {
    const { dataset } = document.body
    addEventListener('pointerdown', () => (dataset.taps = String(Number(dataset.taps ?? 0) + 1)))
  })
  await button(page, 'Count the cards').click()
  const ranked = rankedTargets(game, mine).slice(0, -1)
  for (const faction of ranked) {
    const target = wish(page, `attack ${faction}`)
    const figure = await target.locator('[data-lead-change]').innerText()
    expect(Number(figure.replace('−', '-').replace('±', ''))).toBe(leadChange(game, mine, faction))
    await target.click()
  }
  await expect(question(page)).toHaveText('That is enough. Seal your list')
  await expectInSight(page, mine)
  await expectAccessible(page, 'a list of targets')
  await seal(page)
  await expect(page.locator('body')).toHaveAttribute('data-taps', '7')
  const line = `Sealed. Your list: ${ranked.map((faction) => NAMES[faction]).join(', then ')}.`
  await expect(bar(page)).toContainText(line)
  expect((await viewOf(page, id)).waitingFor).not.toContain(mine)

  await expect(bar(page).locator('[aria-disabled=true]')).toHaveCount(0)
  await button(page, 'Change').click()
  await button(page, 'Exceptions').click()
  await expect(question(page)).toHaveText(`If ${names[game.turn]} attacks ${NAMES[one]}…`)
  await button(page, 'Next case').click()
  await expect(question(page)).toHaveText(`If ${names[game.turn]} attacks ${NAMES[other]}…`)
  await expect(page.locator('[data-imagined]')).toContainText('Imagined: this has not happened')
  await expect(page.locator('[data-wish]')).toHaveCount(5)
  const [usual, excepted] = ranked.filter((faction) => faction !== other)
  await expect(bar(page)).toContainText(`By your list you would attack ${NAMES[usual]}.`)
  await wish(page, `attack ${excepted}`).click()
  await expect(bar(page)).toContainText(`As an exception, you would attack ${NAMES[excepted]}`)
  await expectInSight(page, mine)
  await expectAccessible(page, 'a case of a battle')
  const promised = await wish(page, `attack ${excepted}`).locator('[data-gain]').allInnerTexts()
  await page.route('**/choices', (route) => route.abort())
  await page.locator('[data-seal]').click()
  await expect(page.locator('[data-unsent]')).toBeInViewport({ ratio: 0.99 })
  await expectAccessible(page, 'a seal that got no answer')
  await page.unroute('**/choices')
  await expect(bar(page)).toContainText(`${line} It has 1 exception.`)
  await expectInSight(page, mine)

  await play(seats[game.turn]!, id, { type: 'attack', faction: other })
  const { moves } = await call(page, 'GET', `/games/${id}/record`)
  expect(moves).toContainEqual(
    expect.objectContaining({ seat: mine, faction: excepted, sealed: true }),
  )
  await expect(page.locator('.game-log')).toContainText(
    new RegExp(
      `You attacked ${NAMES[excepted]}\\.\\s*Points for ${promised.map((gain) => `[^.]*\\(\\${gain}\\)`).join('')}`,
    ),
  )
})

test('coming back to a table of five, the recap leaves in sight what is asked', async ({
  visitor,
}) => {
  const wide = ({ phase, nobunaga }) => phase === 'battle' && factionsIn(nobunaga.plan).length === 6
  const rules = { ...OPEN, secondPreparation: 'full' }
  const { id, seats, game } = await tableAt(await people(visitor, 5), rules, wide)
  await play(seats[game.turn]!, id, { type: 'attack', faction: game.nobunaga.plan[0] })
  const { turn } = await viewOf(seats[0]!, id)
  expect(turn).not.toBe(game.turn)
  const page = seats[turn]!
  await page.goto(`/games/${id}`)
  await expect(page.locator('[data-recap]')).toContainText('Now name a target.')
  await expectInSight(page, turn)
  await expectAccessible(page, 'back in a battle of five')

  await page.setViewportSize({ width: 1280, height: 800 })
  const last = await stepOf(page)
  await button(page, 'Previous move').click({ clickCount: 3, delay: 30 })
  await expect.poll(() => stepOf(page)).toBe(last - 3)
  await expect(page.getByText('Now name a target.')).toBeHidden()
  await expectAccessible(page, 'a past position beside the recap')
  await page.setViewportSize(PHONE.viewport)

  await page.goto('/')
  await fastForward(seats, id)
  await page.goto(`/games/${id}`)
  await expect(page.locator('[data-recap]')).toBeVisible()
  const review = await page.getByRole('link', { name: 'Review the game' }).boundingBox()
  expect(review!.y + review!.height).toBeLessThan(
    (await page.locator('.step-bar').boundingBox())!.y,
  )
  await expectAccessible(page, 'the end of a game of five')
})

test('at a table that plays in turns, sealing is offered and not pressed', async ({ visitor }) => {
  const wide = ({ phase, nobunaga }) => phase === 'battle' && factionsIn(nobunaga.plan).length === 5
  const { id, seats, game } = await tableAt(await people(visitor, 5), OPEN, wide, { pace: 'turns' })
  const leader = seats[game.turn]!
  await leader.goto(`/games/${id}`)
  await leader.locator('[data-move]').last().click()
  await expectInSight(leader, game.turn)

  const page = seats.find((_, seat) => seat !== game.turn && battleCases(game, seat).length > 0)!
  await page.goto(`/games/${id}`)
  await expect(button(page, 'Make a list')).toBeVisible()
  await expect(bar(page)).toHaveCount(0)
  await button(page, 'Make a list').click()
  await expect(question(page)).toHaveText('Your list: tap your first target')
  await button(page, 'Cancel').click()
  await expect(question(page)).toContainText('turn to name a target')
})

test('as a battle goes another way, lapsed exceptions are told and new cases offered', async ({
  visitor,
}) => {
  const attack = (faction) => ({ type: 'attack', faction }) as const
  const detour = (game) =>
    factionsIn(game.nobunaga.plan).find((faction) => {
      const next = withinRound(game, attack(faction))
      return next.turn !== 0 && battleCases(next, 0).length > 0
    })
  const fits = (game) =>
    game.phase === 'battle' && battleCases(game, 0)[0]?.length === 1 && !!detour(game)
  const { id, seats, game, names } = await tableAt(await people(visitor, 3), OPEN, fits)
  const page = seats[0]!
  await page.goto(`/games/${id}`)
  await page.locator('[data-wish]').first().click()
  await button(page, 'Exceptions').click()
  await page.locator('[data-wish]').first().click()

  await play(seats[game.turn]!, id, attack(detour(game)))
  const next = withinRound(game, attack(detour(game)))
  const [coming] = battleCases(next, 0)[0]!
  await expect(bar(page)).toContainText('The battle went another way, so 1 exception has lapsed.')
  await expect(question(page)).toContainText(`If ${names[next.turn!]} attacks ${NAMES[coming!]}`)
})

test('coming back to a list that ran out says so', async ({ visitor }) => {
  const fresh = ({ market, round }) => round === 2 && factionsIn(market).length === 3
  const { id, seats, game } = await tableAt(await people(visitor, 2), OPEN, fresh)
  const page = seats[game.waiting[0]]!
  const wanted = take(game.market[0])
  const { version } = await viewOf(page, id)
  await call(page, 'PUT', `/games/${id}/choices`, { version, moves: [wanted] })
  await play(seats[game.turn]!, id, wanted)
  await page.goto(`/games/${id}`)
  await expect(page.getByText('Your list has run out, so the choice is yours.')).toBeInViewport()
  await move(page)
  await expect(page.locator('[data-ran-out]')).toHaveCount(0)
})

test('a seal that got no answer is kept, and a late withdrawal says so', async ({ visitor }) => {
  const { id, seats, game } = await tableAt(await people(visitor, 2), OPEN, () => true)
  const page = seats[game.leader]!
  await page.goto(`/games/${id}`)
  await fill(page, 'first')
  await page.route('**/choices', (route) => route.abort())
  await button(page, 'Seal list').click()
  await expect(page.locator('[data-unsent]')).toContainText('Not confirmed.')
  await page.unroute('**/choices')
  await expect(bar(page)).toContainText('Sealed.')
  await expect(page.locator('[data-unsent]')).toHaveCount(0)

  await page.route('**/choices', (route) => route.abort())
  await button(page, 'Withdraw').click()
  await expect(bar(page)).toContainText('your list may still be played. Withdraw again.')
  await page.unroute('**/choices')

  await page.route('**/choices', async (route) => {
    await play(seats[game.turn]!, id, { type: 'take-pair', column: 0 })
    await route.continue()
  })
  await button(page, 'Withdraw').click()
  await expect(page.locator('[data-seal-error]')).toContainText(
    'Your turn came before your withdrawal arrived',
  )
})
