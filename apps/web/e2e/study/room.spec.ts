import { SAMPLE_GAME } from '@nobunaga/bots'
import { count, replay } from '@nobunaga/engine'
import type { Page } from '@playwright/test'
import { expectAccessible } from '../support/access.ts'
import { board, button } from '../support/board.ts'
import { call } from '../support/table.ts'
import { expect, PHONE, test } from '../support/test.ts'

const { moves } = SAMPLE_GAME
const games = replay(SAMPLE_GAME).steps.map(({ game }) => game)
/** The fork begins with the last battle, whose figures are exact. */
const INHERITED = games.findIndex(({ phase, campaign }) => phase === 'battle' && campaign === 2)
/** In the sample, this move of seat 1 loses a game that everyone had won. */
const BLUNDER = 41

const isAt = (page: Page, n: number) =>
  expect(page.getByRole('heading', { name: `Move ${n}`, exact: true })).toBeInViewport()

async function expectOneScreen(page: Page, shown = ['[data-board] .table']) {
  for (const part of [...shown, '[data-sentence]', '[data-stepper=next]'])
    await expect(page.locator(part)).toBeInViewport({ ratio: 0.99 })
  expect(await page.evaluate(() => document.documentElement.scrollHeight)).toBe(640)
}

test('the loser of a fork studies it on a phone', async ({ visitor }) => {
  const page = await visitor('Aiko', { ...PHONE, reducedMotion: 'reduce' })
  const friends = [await visitor('Ben'), await visitor('Chie')]
  const source = await call(page, 'GET', '/sample')
  const fork = {
    move: INHERITED - 1,
    line: [{ ...moves[INHERITED - 1], seat: undefined }],
    seat: 1,
  }
  const { id, invite } = await call(page, 'POST', `/games/${source.id}/forks`, fork)
  await page.goto(`/games/${id}`)
  await expect(page.locator('main')).toContainText('goes on from the position that was chosen')
  await expect(page.locator('main')).not.toContainText('drawn by lot')

  for (const friend of friends) await call(friend, 'POST', `/games/${id}/join`, { invite })
  const seats: Page[] = []
  for (const one of [page, ...friends]) seats[(await call(one, 'GET', `/games/${id}`)).you] = one
  let view = await call(page, 'GET', `/games/${id}`)
  while (!view.result) {
    const { seat, type, faction } = moves[view.moveCount] as any
    const body = { version: view.version, move: { type, faction } }
    view = await call(seats[seat]!, 'POST', `/games/${id}/moves`, body)
  }

  await test.step('it opens on her own game, and Back undoes a jump', async () => {
    await page.goto(`/games/${id}/review`)
    await expect(page.getByRole('heading', { name: 'Your game' })).toBeInViewport()
    const worst = page.locator('[data-moments] a', { hasText: 'Blunder' })
    await expect(worst).toHaveText([/Move 41.*You attacked Azai–Asakura.*100% → 0%/s])
    await expect(page.locator('[data-own-game]')).toContainText(/Accuracy: \d+%/)
    await expect(page.locator('[data-own-game]')).not.toContainText('Takeda')
    await expectAccessible(page, 'room summary')
    await worst.click()
    await isAt(page, BLUNDER)
    await expect(page).toHaveURL(/\?before=41$/)
    await expect(page.locator('[data-sentence]')).toContainText('You attacked Azai–Asakura.')
    await expectOneScreen(page, [
      '[data-board] .stage',
      '[data-story] >> nth=0',
      '[data-move-action]',
    ])
    await page.goBack()
    await expect(worst).toBeInViewport()
    await page.goForward()
  })

  await test.step('a comment has the number of its heading', async () => {
    await page.getByLabel('Tell your table, at move 41').fill('Sorry!')
    await page.keyboard.press('Enter')
    await expect(page.locator('[data-message]')).toContainText('Sorry!')
    expect((await call(page, 'GET', `/games/${id}/chat`)).messages[0].move).toBe(BLUNDER)
  })

  await test.step('another line has its own chances, and outlasts steps before it', async () => {
    const chances = page.locator('[data-chance]')
    await expect(chances).toHaveText([/100%/, /100%/, /100%/])
    await page.locator('[data-stepper=next]').click()
    await expect(chances).toHaveText([/\s0%/, /\s0%/, /\s0%/])
    await expect(page.locator('[data-message]')).toContainText('Sorry!')
    await page.locator('[data-stepper=back]').click()
    await page.locator('[data-try="attack takeda"]').click()
    await expect(page.locator('[data-line]')).toBeVisible()
    await expect(chances).toHaveText([/100%/, /100%/, /100%/])
    await expectOneScreen(page)
    await expectAccessible(page, 'room line')
    for (const way of ['Left', 'Left', 'Left', 'Right', 'Right', 'Right'])
      await page.keyboard.press(`Arrow${way}`)
    await expect(page.locator('[data-sentence]')).toContainText('You attacked Takeda.')
    await button(page, 'Moves').click()
    await expect(page.locator('[data-chances]')).toContainText(
      /this line, after move 41.*You\s*100%/s,
    )
    await expect(page.locator('[data-tried]')).toContainText('41 Attack Takeda')
  })

  await test.step('the moves before the fork are nobody’s', async () => {
    await expect(page.locator('[data-row]', { hasText: 'Inherited' })).toHaveCount(INHERITED)
    await page.locator('[data-row="15"]').click()
    await isAt(page, 15)
    await expect(page.locator('[data-sentence]')).toContainText(`Seat ${moves[14]!.seat + 1} took`)
    await expect(page.locator('[data-move-words]')).not.toContainText(/Aiko|Ben|Chie|You/)
  })

  await test.step('a point of view shows that player’s cards, and is in the address', async () => {
    const game = games[15]!
    const side = [0, 2].find((seat) => seat !== game.turn)!
    await page.getByRole('button', { name: 'Point of view' }).click()
    await button(page, `As ${view.players[side].name}`).click()
    await page.keyboard.press('ArrowRight')
    await isAt(page, 16)
    await page.keyboard.press('ArrowLeft')
    await expect(page).toHaveURL(new RegExp(`\\?move=15&as=${side + 1}$`))
    await page.reload()
    await expect(board(page).locator('[data-hand]')).toHaveAttribute('data-hand', String(side))
    for (const faction of new Set(game.market))
      await expect(
        page.locator('.lot', { has: page.locator(`[data-spot="market ${faction}"]`) }),
      ).toContainText(`Hold ${count(game.players[side]!.hand, faction)}`)
  })

  await test.step('"Play from here" stops autoplay, and offers her own seat', async () => {
    await button(page, 'Play the moves').click()
    await button(page, 'Play from here').click()
    await expect(page.locator('dialog option:checked')).toHaveText('Aiko (your own seat)')
    await page.keyboard.press('Escape')
    await expect(button(page, 'Play the moves')).toBeVisible()
  })
})
