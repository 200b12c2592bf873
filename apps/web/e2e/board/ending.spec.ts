import { factionsIn, legalMoves, play } from '@nobunaga/engine'
import { openPaused, pauseClock, unseenBattle } from '../support/battle.ts'
import { button, skipTo, stepOf } from '../support/board.ts'
import { tableAt } from '../support/fork.ts'
import { call, fastForward, inLastBattle, seat, viewOf } from '../support/table.ts'
import { expect, test, WATCHING } from '../support/test.ts'

test('an unseen last battle is told in still steps before its result, which has a picture', async ({
  visitor,
}) => {
  const page = await visitor('明智<b>', WATCHING)
  const { id, moveCount } = await unseenBattle([page, await visitor('Ben')])
  await page.goto('/')
  await expect(page.locator('[data-ended-games]')).toContainText('Watch the last battle')
  await expect(page.locator('[data-turns] a')).toHaveAttribute('href', `/games/${id}`)

  const advance = await openPaused(page, `/games/${id}`)
  const step = await stepOf(page)
  const log = await page.locator('.game-log').textContent()
  while ((await page.locator('[data-beat=lead]').count()) === 0) await advance(800)
  await expect(page.locator('[data-scene] [data-cards]')).toHaveCount(3)
  expect(await stepOf(page)).toBe(step)
  expect(await page.locator('.game-log').textContent()).toBe(log)
  await expect(page.locator('[data-result], [data-recap]')).toHaveCount(0)

  await page.clock.resume()
  await page.keyboard.press('Escape')
  await expect(page.locator('[data-ending]')).toBeVisible()
  expect(await stepOf(page)).toBe(moveCount)
  await button(page, 'Picture').click()
  const download = page.waitForEvent('download')
  await button(page, 'Save').click()
  expect((await download).suggestedFilename()).toBe('nobunaga.png')
  await page.goto('/')
  await expect(page.locator('[data-ended-games]')).toContainText(/You (won|lost)/)
  await expect(page.locator('[data-turns]')).toHaveText('No game waits for you.')
})

test('nothing says who leads next while an attack is told', async ({ visitor }) => {
  const next = (game) => play(game, legalMoves(game)[0]!).game
  /** One seat ends the preparation and attacks, and the other then leads. */
  function passesLead(game) {
    if (game.phase !== 'preparation') return false
    const battle = next(game)
    if (battle.phase !== 'battle' || factionsIn(battle.nobunaga.plan).length < 4) return false
    return battle.turn === game.turn && next(battle).turn !== game.turn
  }
  const pages = [await visitor('Ai', WATCHING), await visitor('Ben', WATCHING)]
  const { id, seats, game } = await tableAt(pages, { hands: 'open' }, passesLead, { pace: 'turns' })
  const leader = seats[game.turn]!
  const page = seats[1 - game.turn]!
  await fastForward([leader], id, ({ board }) => board.phase === 'battle')
  await page.clock.install()
  await page.goto(`/games/${id}`)
  await expect(page.locator('[data-recap]')).toBeVisible()
  await pauseClock(page)

  const counted = page.waitForResponse(/me\/games/)
  await fastForward([leader], id, ({ turn }) => turn !== game.turn)
  await expect(page.locator('[data-scene]')).toBeVisible()
  await page.clock.runFor(1000)
  await (await counted).finished()
  const asked = page.getByText('Now name a target.')
  const count = page.locator('[data-place=play] b')
  await expect(asked).toBeHidden()
  await expect(count).toBeHidden()

  await page.clock.resume()
  await page.keyboard.press('Escape')
  await expect(asked).toBeVisible()
  await expect(count).toHaveText('1')
})

const free = { count: 10, first: 0, second: 0 }
const factions = ['takeda', 'uesugi', 'mori', 'azai-asakura', 'honganji', 'ashikaga']
/** No one can outscore him. */
const HOPELESS = { cards: Object.fromEntries(factions.map((one) => [one, free])), headStart: 1 }

test('a battle whose winners are certain is played out with one tap each', async ({ visitor }) => {
  const pages = [await visitor('Ai'), await visitor('Ben')]
  const id = await seat(pages, { rules: HOPELESS })
  const { turn } = await fastForward(pages, id, inLastBattle)
  if ((await viewOf(pages[0]!, id)).you !== turn) pages.reverse()

  for (const page of pages) {
    if ((await viewOf(page, id)).result) break
    await page.goto(`/games/${id}`)
    await skipTo(page, '[data-decided]')
    await button(page, 'Play it out').click()
    await expect(page.locator('[data-decided]')).toBeHidden()
  }
  await skipTo(pages[0]!, '[data-ending=all-lost]')
})

test('one tap plays out a shared device’s attacks, though the lead goes away', async ({
  visitor,
}) => {
  const page = await visitor('Ai')
  const other = await visitor('Ben')
  const dealt = async () => {
    const { id, invite } = await call(page, 'POST', '/games', { seats: 3, rules: HOPELESS })
    await call(page, 'POST', `/games/${id}/seats`, { name: 'Cho' })
    await call(other, 'POST', `/games/${id}/join`, { invite })
    await fastForward([page, other], id, inLastBattle)
    return viewOf(other, id)
  }
  let away = await dealt()
  while (away.legalMoves.length < 3) away = await dealt()
  const { id, you } = away

  await page.goto(`/games/${id}`)
  await skipTo(page, '[data-decided]')
  await button(page, 'Play it out').click()
  await fastForward([other], id)
  const { moves } = await call(page, 'GET', `/games/${id}/record`)
  expect(moves.slice(away.moveCount).some((move: any) => move.seat !== you && !move.cause)).toBe(
    true,
  )
  await skipTo(page, '[data-ending=all-lost]')
})
