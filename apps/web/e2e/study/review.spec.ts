import { readFileSync } from 'node:fs'
import type { Page } from '@playwright/test'
import { expectAccessible } from '../support/access.ts'
import { board, button } from '../support/board.ts'
import { call, fastForward, gameId, seat, viewOf } from '../support/table.ts'
import { expect, PHONE, test } from '../support/test.ts'

const judged = (page: Page) =>
  expect(page.locator('[data-verdict]')).toHaveAttribute('data-complete', 'true', {
    timeout: 90_000,
  })
/** Before the move or after it, which depends on whether the judge tells of it. */
const isAt = (page: Page, n: number) =>
  expect(page.locator('.stepper [type=range]')).toHaveValue(String(n))

test('a finished game is reviewed, tried another way, discussed, forked, exported and imported', async ({
  visitor,
}) => {
  const page = await visitor('Oichi', { permissions: ['clipboard-read', 'clipboard-write'] })
  const friend = await visitor('Nōhime', PHONE)
  // Someone loses by these rules, unless both tie above Nobunaga.
  const id = await seat([page, friend], { rules: { victory: 'top-general' } })
  await fastForward([page, friend], id)
  await page.goto(`/games/${id}`)
  await page.getByRole('link', { name: 'Review the game' }).click()
  await judged(page)
  const review = await call(page, 'GET', `/games/${id}/review`)

  await button(page, 'More figures').click()
  await button(page, 'Copy the verdict').click()
  const verdict = await page.evaluate(() => navigator.clipboard.readText())
  expect(verdict).toContain(`Nobunaga ${review.result.nobunaga}`)
  expect(verdict).toContain(`/games/${id}/review`)

  // The second move of the opening has a choice, whatever the cards.
  await page.goto(`/games/${id}/review?before=2`)
  await judged(page)
  await page.locator('[data-choices] tr:not(.shown) [data-try]').click()
  await expect(page.locator('[data-line]')).toContainText('Another line from move 2')
  await expect(page.locator('.choice-mark').first()).toBeVisible({ timeout: 60_000 })
  await expect(page).toHaveURL(/move=2&line=1,take-pair-\d$/)
  await page.reload()
  await isAt(page, 2)
  await button(page, 'Back to the game').click()
  await expect(page.locator('[data-line]')).toBeHidden()
  await isAt(page, 2)
  await page.goto(`/games/${id}/review?move=1`)
  await expect(page.getByRole('heading', { name: 'Move 1', exact: true })).toBeVisible()

  await page.locator('[data-move-chat]').getByRole('textbox').fill('I should have <b>waited</b>')
  await page.locator('[data-move-chat] [type=submit]').click()
  await friend.goto(`/games/${id}/review`)
  await button(friend, 'Moves New').click()
  await friend.locator('[data-row]', { has: friend.getByLabel('Has chat') }).click()
  await isAt(friend, 1)
  await expect(friend.locator('[data-move-chat]')).toContainText('I should have <b>waited</b>')

  const downloading = page.waitForEvent('download')
  await button(page, 'Export the record').click()
  await expect(page.locator('[data-record]')).toContainText(/Round 1: .* > /)
  await page.getByRole('link', { name: 'JSON file' }).click()
  const file = await (await downloading).path()
  await page.keyboard.press('Escape')

  await button(page, 'Play from here').click()
  await page.getByRole('switch', { name: 'Keep the same deck' }).click()
  await expectAccessible(page, 'review fork')
  await button(page, 'Start the game').click()
  await expect(page.getByRole('link', { name: 'Goes on from move 1' })).toBeVisible()
  expect((await viewOf(page, gameId(page))).source).toEqual({ game: id, move: 1, sameDeck: true })

  await friend.goto('/import')
  await friend
    .getByLabel('Or paste the record')
    .fill(readFileSync(file, 'utf8').replace(/"column":\d/, '"column":7'))
  await button(friend, 'Import the text').click()
  await expect(friend.getByRole('alert')).toContainText(
    /Move 1.*Legal there: take-pair 0, take-pair 1/,
  )
  await expectAccessible(friend, 'import')
  await friend.locator('input[type=file]').setInputFiles(file)
  await expect(friend.getByText('Imported', { exact: true })).toBeVisible()
  await judged(friend)
  expect(await call(friend, 'GET', `/games/${gameId(friend)}/review`)).toEqual(review)

  await friend.goto('/history')
  await friend.getByLabel('With').selectOption({ label: 'Oichi · 1 game' })
  const { result, you, players } = await viewOf(friend, id)
  const past = friend.locator(`a[href="/games/${id}/review"]`)
  await expect(past.locator('.ui-badge').first()).toHaveText(
    result.winners.includes(you) ? 'Won' : 'Lost',
  )
  await expect(past).toContainText(result.winners.length > 0 ? 'Won by' : 'Nobunaga won')
  await expect(past).toContainText(
    new RegExp(`margin .${Math.abs(result.scores[you] - result.nobunaga)}`),
  )
  await expect(past).toContainText(`Nobunaga ${result.nobunaga}`)
  await expect(past).toContainText(`${players[you].name} ${result.scores[you]}`)
  await expectAccessible(friend, 'history')
  await friend.getByLabel('Players').selectOption('5')
  await expect(friend.getByText('None of your games fits')).toBeVisible()
})

test('a stranger opens the sample from the first page, and moves through it in every way', async ({
  visitor,
}) => {
  const page = await visitor()
  await page.goto('/')
  await page.getByRole('link', { name: 'See a game reviewed' }).click()
  await judged(page)
  await expect(page.locator('[data-verdict]')).toContainText('Nobunaga wins.')
  await expectAccessible(page, 'review')

  await page.locator('[data-moments] a', { hasText: 'Move 41' }).click()
  await expect(page).toHaveURL(/review\?before=41$/)
  const advice = page.getByRole('link', { name: /^Advice: / })
  const piece = (await advice.innerText()).replace('Advice: ', '')
  await advice.click()
  await expect(page.getByRole('heading', { name: piece })).toBeInViewport()
  await page.goto('/sample')
  await judged(page)

  await page.keyboard.press('ArrowRight')
  await isAt(page, 1)
  await page.keyboard.press('Shift+ArrowDown')
  await expect(board(page)).toContainText('First preparation, round 1')

  const { moveCount } = await viewOf(page, gameId(page))
  const { width } = (await page.locator('[data-graph]').boundingBox())!
  await page
    .locator('[data-graph]')
    .click({ position: { x: (width * (moveCount - 2)) / moveCount, y: 30 } })
  await isAt(page, moveCount - 2)
  await expect(page.getByText('Exact if everyone plays their best')).toBeVisible()
  await button(page, 'Play the moves').click()
  await isAt(page, moveCount)

  const phone = await visitor(undefined, { ...PHONE, locale: 'ja' })
  await phone.goto('/sample?move=12')
  await judged(phone)
  await isAt(phone, 12)
  await expectAccessible(phone, 'review phone')
  const touch = (clientX: number) => [{ identifier: 1, clientX, clientY: 200 }]
  await board(phone).dispatchEvent('touchstart', { touches: touch(300) })
  await board(phone).dispatchEvent('touchend', { changedTouches: touch(100) })
  await isAt(phone, 13)
})

test('on a phone the summary tells its moments with their pictures, in 150 words', async ({
  visitor,
}) => {
  const page = await visitor(undefined, PHONE)
  await page.goto('/sample')
  await judged(page)
  await expect(page.locator('[data-moments] [data-picture]').first()).toBeVisible()
  await expect(page.locator('[data-luck-or-choice]')).toContainText(/cost \w+ most/)
  const text = await page.getByRole('region', { name: 'Summary' }).innerText()
  expect(text.split(/\s+/).length).toBeLessThanOrEqual(150)
})

test('a dropped record of an unfinished game can be stepped through, and is not judged', async ({
  visitor,
}) => {
  const page = await visitor()
  await page.goto('/import')
  const record = await call(page, 'GET', `/games/${(await call(page, 'GET', '/sample')).id}/record`)
  const dataTransfer = await page.evaluateHandle(
    (text) => {
      const transfer = new DataTransfer()
      transfer.items.add(new File([text], 'game.json'))
      return transfer
    },
    JSON.stringify({ ...record, moves: record.moves.slice(0, 7) }),
  )
  await page.locator('[data-drop]').dispatchEvent('drop', { dataTransfer })
  await page.locator('[data-stepper=last]').click()
  await isAt(page, 7)
  await expect(page.locator('[data-verdict], [data-graph], [data-move]')).toHaveCount(0)
})
