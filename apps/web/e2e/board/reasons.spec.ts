import { expectAccessible } from '../support/access.ts'
import { board, button } from '../support/board.ts'
import { expect, PHONE, test } from '../support/test.ts'

test('a blunder is shown on the cards, says why, and plays out beside the better move', async ({
  visitor,
}) => {
  const page = await visitor(undefined, { ...PHONE, reducedMotion: 'reduce' })
  // A link to the position after the move stays one.
  await page.goto('/sample?move=41')
  await expect(page.locator('[data-move-words]')).toContainText('Blunder', { timeout: 60_000 })
  await expect(board(page)).toHaveAttribute('data-step', '41')
  await expect(page.locator('[data-story], [data-tag]')).toHaveCount(0)

  await button(page, 'See the choice').click()
  await expect(page).toHaveURL(/\?before=41$/)
  await expect(board(page)).toHaveAttribute('data-step', '40')
  const played = page.locator('[data-move="attack azai-asakura"] .choice-mark')
  const better = page.locator('[data-move="attack takeda"] .choice-mark')
  await expect(played).toHaveText('Played 0%')
  await expect(better).toHaveText('Better 100%')
  const story = page.locator('[data-story]').first()
  const reason = page.locator('[data-story]').nth(1)
  const lesson = page.locator('[data-story]', { hasText: 'Next time' })
  await expect(story).toContainText(/fell from 100% to 0%.*Attacking Takeda was better for \w+\./)
  await expect(reason).toContainText(/Takeda pays .*Nobunaga 0 instead of/)
  await expect(reason).toBeInViewport()
  for (const part of [played, better, story, lesson, button(page, 'Play both out')])
    await expect(part).toBeInViewport({ ratio: 0.99 })

  await page.keyboard.press('Enter')
  const ends = page.locator('[data-line-end]')
  await expect(ends).toHaveText([/Nobunaga wins/, /Everyone|win/])
  await expectAccessible(page, 'play-out')
  await button(page, 'Better: On the board').click()
  await expect(page).toHaveURL(/line=40,attack-takeda,attack-/)
  await expect(page.locator('[data-sentence]')).toContainText(/Everyone|win/, { timeout: 30_000 })
  await page.goBack()
  await expect(ends).toHaveCount(2)
})
