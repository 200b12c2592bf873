import { button } from '../support/board.ts'
import { expect, PHONE, test } from '../support/test.ts'

test('a blunder in the exact part says why, and its winning line plays on the board', async ({
  visitor,
}) => {
  const page = await visitor(undefined, { ...PHONE, reducedMotion: 'reduce' })
  await page.goto('/sample?move=41')
  await expect(page.locator('[data-story]')).toContainText(
    /fell from 100% to 0%.*Attacking Takeda would have been better for \w+: .*Nobunaga would not score it/,
    { timeout: 60_000 },
  )
  // The second click falls on the table of moves, which has taken the button's place.
  await button(page, 'Show the winning line').dblclick({ delay: 50 })
  await expect(page).toHaveURL(/line=40,attack-takeda,attack-/)
  await expect(page.locator('[data-sentence]')).toContainText(/Everyone|win/, { timeout: 30_000 })
})
