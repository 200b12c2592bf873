import { chooseMove, RUNGS, SAMPLE_GAME } from '@nobunaga/bots'
import { moveKey, replay, type Move } from '@nobunaga/engine'
import type { Page } from '@playwright/test'
import { expectAccessible } from '../support/access.ts'
import { button, skipTo } from '../support/board.ts'
import { puzzleNote, puzzleOn } from '../support/puzzle.ts'
import { call, gameId, viewOf } from '../support/table.ts'
import { expect, PHONE, test } from '../support/test.ts'

const link = (page: Page, name: string | RegExp) => page.getByRole('link', { name })
const note = (page: Page) => page.locator('[data-retry-note] p')

async function attack(page: Page, faction: string) {
  const card = `[data-move="${moveKey({ type: 'attack', faction } as Move)}"]`
  await skipTo(page, card)
  await page.locator(card).first().press('Enter')
  await page.locator('[data-confirm]').press('Enter')
}

/** Plays well through the API, and gives whether that won. */
async function playOut(page: Page, id: string) {
  for (;;) {
    const { result, you, legalMoves, version } = await viewOf(page, id)
    if (result) return result.winners.includes(you)
    if (legalMoves.length === 0) await page.waitForTimeout(20)
    else {
      const { game } = replay(await call(page, 'GET', `/games/${id}/record`)).steps.at(-1)!
      await call(page, 'POST', `/games/${id}/moves`, { version, move: chooseMove(game, 'normal') })
    }
  }
}

test('a player loses a game, retries its mistake, solves the day’s puzzle and climbs a rung', async ({
  visitor,
}) => {
  const page = await visitor('Oichi', { ...PHONE, timezoneId: 'UTC' })

  // No card is left to turn up here, so the defeat is certain: only Takeda wins.
  const sample = await call(page, 'POST', '/imports', SAMPLE_GAME)
  const fork = { move: 40, seat: 1, bots: ['normal', 'normal'] }
  const { id } = await call(page, 'POST', `/games/${sample.id}/forks`, fork)
  await page.goto(`/games/${id}`)
  await Promise.all([page.waitForResponse('**/moves'), attack(page, 'azai-asakura')])
  expect(await playOut(page, id)).toBe(false)
  await skipTo(page, '[data-result]')
  await link(page, 'Review the game').click()
  await expect(page.locator('[data-own-game]')).toContainText('Lost')

  await link(page, 'Try again: your mistake').click()
  await expect(note(page)).toHaveText('You went wrong here. Find a better move.')
  await page.route('**/answers', (route) => route.abort(), { times: 1 })
  await button(page, 'Show the move').click()
  await expect(page.getByRole('alert')).toBeVisible()
  await expect(button(page, 'Show the move')).toBeVisible()
  await expect(button(page, 'Next')).toHaveCount(0)
  await attack(page, 'mori')
  await expect(note(page)).toHaveText('Attacking Mōri is not it. Try another move.')
  await page.reload()
  await expect(note(page)).toHaveText('Attacking Mōri is not it. Try another move.')
  await attack(page, 'takeda')
  await expect(note(page)).toHaveText(
    /^Found! Attacking Takeda is best, with 100% to win\. That .* In the game you attacked Azai–Asakura, which left 0%\. Next time, .* comes back tomorrow\.$/,
  )
  await expect(note(page)).toBeFocused()
  await expectAccessible(page, 'a mistake found')
  await link(page, 'Advice: Attack your ties first').click()
  await expect(page).toHaveURL(/advice#order/)
  await page.goBack()
  await expect(note(page)).toHaveText(/^Found!/)
  await button(page, 'Next').click()
  await expect(page.getByText('You found 0 of 1 at the first try.')).toBeVisible()
  await link(page, 'How I play').click()
  await expect(page.locator('[data-accuracy]')).toContainText(/Too few games .* you have 1\./)

  await page.goto('/puzzles')
  await link(page, /Today’s puzzle/).click()
  await expect(puzzleNote(page)).toContainText(/find the only move/i)
  await (await puzzleOn(page)).solve()
  await expect(puzzleNote(page)).toContainText('wins!')

  // The cards may beat even good play on the first rung.
  do {
    await page.goto('/')
    await expect(link(page, /^Rung 1 of/)).toBeVisible()
    await button(page, /^Play now/).click()
    await page.waitForURL(/\/games\//)
  } while (!(await playOut(page, gameId(page))))
  await skipTo(page, '[data-rung-end]')
  await expect(page.getByText('You have climbed rung 1.')).toBeVisible()

  await page.clock.setFixedTime(Date.now() + 86_400_000)
  await page.goto('/')
  await expect(link(page, /^Rung 2 of/)).toBeVisible()
  await link(page, /A mistake to try again/).click()
  await attack(page, 'takeda')
  await expect(note(page)).toHaveText(/^Found! .* comes back in 3 days\.$/)
  // It is no longer due, and still the run's.
  await page.reload()
  await button(page, 'Next').click()
  await expect(page.getByText('You found 1 of 1 at the first try.')).toBeVisible()
})

test('a visitor without an account sees every rung, and can play the first', async ({
  visitor,
}) => {
  const page = await visitor(undefined, PHONE)
  await page.goto('/ladder')
  await expect(page.locator('main li')).toHaveCount(RUNGS.length)
  await button(page, /^Play/).click()
  await page.waitForURL(/\/games\//)
})
