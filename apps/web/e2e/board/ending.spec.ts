import { openPaused, unseenBattle } from '../support/battle.ts'
import { button, skipTo, stepOf } from '../support/board.ts'
import { fastForward, inLastBattle, seat, viewOf } from '../support/table.ts'
import { expect, test, WATCHING } from '../support/test.ts'

test('an unseen last battle is told in still steps before its result, which has a picture', async ({
  visitor,
}) => {
  const page = await visitor('明智<b>', WATCHING)
  const { id, moveCount } = await unseenBattle([page, await visitor('Ben')])
  await page.goto('/')
  await expect(page.locator('[data-ended-games]')).toContainText('Watch the last battle')

  const advance = await openPaused(page, `/games/${id}`)
  const step = await stepOf(page)
  const log = await page.locator('.game-log').innerText()
  while ((await page.locator('[data-beat=lead]').count()) === 0) await advance(800)
  await expect(page.locator('[data-scene] [data-cards]')).toHaveCount(3)
  expect(await stepOf(page)).toBe(step)
  expect(await page.locator('.game-log').innerText()).toBe(log)
  await expect(page.locator('[data-result], [data-recap]')).toHaveCount(0)

  await page.clock.resume()
  await button(page, 'Skip').click()
  await expect(page.locator('[data-ending]')).toBeVisible()
  expect(await stepOf(page)).toBe(moveCount)
  await button(page, 'Picture').click()
  const download = page.waitForEvent('download')
  await button(page, 'Save').click()
  expect((await download).suggestedFilename()).toBe('nobunaga.png')
  await page.goto('/')
  await expect(page.locator('[data-ended-games]')).toContainText(/You (won|lost)/)
})

test('a battle whose winners are certain is played out with one tap each', async ({ visitor }) => {
  const pages = [await visitor('Ai'), await visitor('Ben')]
  // No one can outscore him.
  const free = { count: 10, first: 0, second: 0 }
  const factions = ['takeda', 'uesugi', 'mori', 'azai-asakura', 'honganji', 'ashikaga']
  const cards = Object.fromEntries(factions.map((faction) => [faction, free]))
  const id = await seat(pages, { rules: { cards, headStart: 1 } })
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
