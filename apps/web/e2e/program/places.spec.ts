import type { Locator, Page } from '@playwright/test'
import { expectAccessible } from '../support/access.ts'
import { skipTo } from '../support/board.ts'
import { call, fastForward, seat, viewOf } from '../support/table.ts'
import { expect, PHONE, test } from '../support/test.ts'

/** Presses what is wholly on the screen as it is, as a plain click would scroll to it. */
async function press(target: Locator) {
  await expect(target).toBeInViewport({ ratio: 1 })
  await target.click()
  expect(await target.page().evaluate(() => scrollY)).toBe(0)
}

/** Moves, or seals a list, and waits until the server has it. */
async function choose(page: Page, view: any) {
  const [choice, confirm] = view.legalMoves.length
    ? ['[data-move]', '[data-confirm]']
    : ['button[data-wish]', '[data-seal]']
  await skipTo(page, `[data-step="${view.moveCount}"] ${choice}`)
  await press(page.locator(choice).first())
  const stored = page.waitForResponse(/\/(moves|choices)$/)
  await press(page.locator(confirm))
  expect((await stored).ok()).toBe(true)
}

test('five waiting games take no scrolling, and one tap between them', async ({ visitor }) => {
  const me = await visitor('Nene', PHONE)
  const friends: Page[] = []
  for (const name of ['Ben', 'Aiko', 'Cho', 'Dai']) friends.push(await visitor(name))
  const two = [me, friends[0]!]
  const myTurn = (view) => view.players[view.turn].name === 'Nene'
  const ahead = (view) => !myTurn(view) && view.waitingFor.length === 2
  const preparing = (view) => myTurn(view) && view.board.phase === 'preparation'
  const tables = [
    { players: two, until: myTurn },
    { players: two, until: preparing, options: { rules: { hands: 'open' } } },
    { players: two, until: ahead, options: { pace: 'rounds' } },
    { players: [me, ...friends], until: preparing },
    { players: [me], until: myTurn, options: { seats: 2, bots: ['easy'] } },
  ]
  const ids: string[] = []
  for (const { players, until, options } of tables) {
    ids.push(await seat(players, { moveSeconds: 86_400, ...options }))
    await fastForward(players, ids.at(-1)!, until)
  }
  const solo = ids.at(-1)!

  await me.goto('/')
  await expect(me.locator('[data-small-board]')).toHaveCount(5)
  await expect(me.locator(`[data-my-games] a[href$="${ids[1]}"]`)).toContainText(
    /Your move: take a card.*(On offer|Forecast)/,
  )
  const first = me.locator('main .ui-button').first()
  await expect(first).toHaveText('Play your 5 turns')
  await press(first)

  const next = me.locator('[data-next-game]')
  for (const id of ids) {
    await expect(me).toHaveURL(`/games/${id}`)
    for (const place of await me.locator('[data-place]').all())
      await expect(place).toBeInViewport({ ratio: 1 })
    // Some moves are followed by another of the same player's.
    let view = await viewOf(me, id)
    do {
      await choose(me, view)
      view = await viewOf(me, id)
    } while (id !== solo && view.legalMoves.length > 0)
    await expect(next).toHaveAccessibleName(id === solo ? 'All done' : 'Next')
    // The list of turns is told anew at most once a second, and these moves come faster.
    const after = ids[ids.indexOf(id) + 1]
    await expect(next).toHaveAttribute('href', after ? `/games/${after}` : '/')
    await press(next)
  }

  // Only the bot has answered.
  await expect(me.locator('[data-turns]')).toHaveText(/All done.*Only bots wait for you\./)
  await call(me, 'POST', `/games/${solo}/cancel`)
  await expect(me.locator('[data-turns]')).toHaveText(/All done.*No game waits for you\./)
})

test('each of the four places is one tap from the others', async ({ visitor }) => {
  const me = await visitor('Nene', PHONE)
  await me.goto('/rules')
  const headings = { Learn: 'Learn to play', Groups: 'Groups', Me: 'Nene', Play: 'Welcome, Nene' }
  for (const [name, heading] of Object.entries(headings)) {
    const place = me.getByRole('navigation', { name: 'Places' }).getByRole('link', { name })
    await press(place)
    await expect(me.getByRole('heading', { level: 1 })).toHaveText(heading)
    await expect(place).toHaveAttribute('aria-current', 'page')
    if (name === 'Groups') await expectAccessible(me, 'no groups')
  }
})
