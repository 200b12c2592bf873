import { DAY_MS } from '@nobunaga/protocol'
import { button } from '../support/board.ts'
import { puzzleNote, puzzleOn } from '../support/puzzle.ts'
import { call } from '../support/table.ts'
import { expect, PHONE, test } from '../support/test.ts'

test('a visitor without an account misses a puzzle, reads why, and then solves it', async ({
  visitor,
}) => {
  const page = await visitor(undefined, PHONE)
  await page.goto('/puzzles')
  await page.getByRole('link', { name: /Today’s puzzle/ }).click()
  await expect(puzzleNote(page)).toContainText(/find the only move/i)
  expect(await (await page.request.get(page.url())).text()).toContain('A NOBUNAGA puzzle')
  const puzzle = await puzzleOn(page)
  const advice = page.getByRole('link', { name: /^Advice: / })
  await expect(advice).toHaveCount(0)

  await puzzle.miss()
  await expect(puzzleNote(page)).toHaveText(/does not win\. You end .*Better was .* pays /)
  await expect(button(page, 'Try again')).toBeInViewport()
  await expect(advice).toHaveAttribute('href', /^\/advice#\w+$/)
  await button(page, 'Try again').click()
  await puzzle.solve()
  await expect(puzzleNote(page)).toHaveText(/wins! You end with .* would have lost\. .* pays /)

  await page.getByRole('link', { name: 'Next puzzle' }).click()
  await expect(puzzleNote(page)).toContainText(/find the only move/i)
  await (await puzzleOn(page)).solve()
  await page.goto('/puzzles')
  await expect(page.getByText('Missed at the first try.')).toBeVisible()
  await expect(page.getByText(/^1 of \d+ solved$/)).toBeVisible()
  expect((await (await page.request.get('/api/me')).json()).user).toBeNull()
})

test('an account gets a visitor’s solved puzzles but no miss, and an offline answer later', async ({
  visitor,
}) => {
  const page = await visitor('Aiko', {
    timezoneId: 'UTC',
    permissions: ['clipboard-read', 'clipboard-write'],
  })
  const group = await call(page, 'POST', '/groups', { name: 'Friday' })
  const now = Date.now()
  await page.clock.setFixedTime(now)
  const [yesterday, today] = await Promise.all(
    [now - DAY_MS, now].map(async (instant) => {
      const date = new Date(instant).toISOString().slice(0, 10)
      return { id: (await call(page, 'GET', `/puzzles/index?date=${date}`)).daily, date }
    }),
  )
  const solved = [yesterday, today].map((day) => ({ ...day, solved: true }))
  const results = async () => (await call(page, 'GET', '/me/puzzles')).results
  await page.addInitScript(
    (left) => localStorage.setItem('nobunaga.puzzles', left),
    JSON.stringify([solved[0], { ...today, solved: false }]),
  )
  await page.goto('/puzzles/today')
  const puzzle = await puzzleOn(page)
  await expect.poll(results).toEqual([solved[0]])

  await page.context().setOffline(true)
  await puzzle.solve()
  await expect(page.locator('[data-puzzle-unsent]')).toBeVisible()
  await page.context().setOffline(false)
  await expect.poll(results).toEqual(solved)
  await expect(page.locator('[data-puzzle-unsent]')).toBeHidden()
  const { solvers } = await call(page, 'GET', `/groups/${group.id}/puzzle?date=${today!.date}`)
  expect(solvers).toMatchObject([{ name: 'Aiko' }])

  await button(page, 'Copy my result').click()
  expect((await page.evaluate(() => navigator.clipboard.readText())).split(/\r?\n/)).toEqual([
    expect.stringMatching(/^✅ NOBUNAGA puzzle of \w+ \d+, \d+: solved at the first try\.$/),
    '🔥 2 days in a row',
    'Can you find the only move that wins?',
    `${page.url()}?openExternalBrowser=1`,
  ])
})
