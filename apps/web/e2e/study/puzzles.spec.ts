import { button } from '../support/board.ts'
import { puzzleNote, puzzleOn } from '../support/puzzle.ts'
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
  await expect(puzzleNote(page)).toHaveText(
    /does not win\. You end .*The winning move does better: /,
  )
  await expect(button(page, 'Try again')).toBeInViewport()
  await expect(advice).toHaveAttribute('href', /^\/advice#\w+$/)
  await button(page, 'Try again').click()
  await puzzle.solve()
  await expect(puzzleNote(page)).toHaveText(/wins! You end with .* would have lost: /)

  await page.getByRole('link', { name: 'Next puzzle' }).click()
  await expect(puzzleNote(page)).toContainText(/find the only move/i)
  await (await puzzleOn(page)).solve()
  await page.goto('/puzzles')
  await expect(page.getByText('Missed at the first try.')).toBeVisible()
  await expect(page.getByText(/^1 of \d+ solved$/)).toBeVisible()
  expect((await (await page.request.get('/api/me')).json()).user).toBeNull()
})
