import type { Page } from '@playwright/test'
import { expectAccessible } from '../support/access.ts'
import { board, move, skipTo } from '../support/board.ts'
import { call, fastForward, moverOf, seat } from '../support/table.ts'
import { expect, PHONE, test, WATCHING } from '../support/test.ts'

/** A battle over one faction is all forced moves, so a deal may offer no choice in it: deal again. */
async function choiceIn(
  phase: string,
  campaign: number,
  pages: Page[],
  open: () => Promise<string>,
) {
  const reached = ({ board }: any) => board.phase === phase && board.campaign === campaign
  for (;;) {
    const view = await fastForward(pages, await open(), reached)
    if (reached(view)) return view.id
  }
}

test('five long names on a small phone leave every choice in sight', async ({ visitor }) => {
  const page = await visitor('Bartholomew Featherstone', PHONE)
  const rules = { hands: 'open', secondPreparation: 'full' }
  async function open() {
    const { id } = await call(page, 'POST', '/games', { seats: 5, rules })
    for (const name of [
      'Maximiliana Wolfeschlegel',
      '長宗我部元親長宗我部元親',
      'WWWWWWWWWWWWWWWWWWWW',
      'Oichi no Kata of Odani',
    ])
      await call(page, 'POST', `/games/${id}/seats`, { name })
    return id
  }

  for (const [phase, campaign] of [
    ['opening', 1],
    ['preparation', 2],
    ['battle', 2],
  ] as const) {
    const id = await choiceIn(phase, campaign, [page], open)
    await page.goto(`/games/${id}`)
    await skipTo(page, '[data-move]')
    for (const choice of await page.locator('[data-move]').all())
      await expect(choice).toBeInViewport({ ratio: 0.99 })
    await page.locator('[data-move]').first().click()
    await expect(page.locator('[data-confirm]')).toBeInViewport({ ratio: 0.99 })
    if (phase === 'preparation')
      await expect(page.locator('[data-forecast]')).toBeInViewport({ ratio: 0.99 })
    await expectAccessible(page, `five players, ${phase}`)
  }
})

test('with hidden hands an attack is previewed on request, and plays out as previewed', async ({
  visitor,
}) => {
  const moving = { ...WATCHING, reducedMotion: 'no-preference' } as const
  const pages = [await visitor('Ai', moving), await visitor('Ben', moving)]
  const id = await choiceIn('battle', 1, pages, () => seat(pages))
  const page = (await moverOf(pages, id))!
  await page.goto(`/games/${id}`)
  await skipTo(page, '[data-move]')

  const gains = page.locator('[data-move]').first().locator('[data-gain]')
  await expect(page.locator('[data-hand]')).toHaveCount(1)
  await expect(gains).toHaveCount(0)
  await board(page).getByRole('switch', { name: 'Count the cards for me' }).click()
  await expect(page.locator('[data-hand]')).toHaveCount(2)
  const promised = await gains.allTextContents()
  expect(promised).not.toEqual([])

  // The scene leaves by itself, so the page watches for it.
  await page.evaluate(() =>
    new MutationObserver(() => {
      const shown = [...document.querySelectorAll('[data-scene] [data-gain]')]
      if (shown.length)
        document.body.dataset.seen ??= shown
          .map((gain) => gain.textContent)
          .sort()
          .join()
    }).observe(document.body, { childList: true, subtree: true }),
  )
  await move(page)
  await expect(page.locator('body')).toHaveAttribute('data-seen', promised.toSorted().join())

  await page.reload()
  await expect(page.locator('[data-hand]')).toHaveCount(2)
  const next = await seat(pages)
  await fastForward(pages, next, ({ board }) => board.nobunaga.plan.length > 0)
  await page.goto(`/games/${next}`)
  await skipTo(page, '[data-forecast]')
  await expect(page.locator('[data-forecast]')).toContainText('at most')
  await expect(page.locator('[data-hand]')).toHaveCount(1)
})
