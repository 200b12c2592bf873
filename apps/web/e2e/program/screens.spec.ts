import type { Page } from '@playwright/test'
import { expectAccessible } from '../support/access.ts'
import { skipTo } from '../support/board.ts'
import { call, fastForward, gameId, moverOf, seat, viewOf } from '../support/table.ts'
import { expect, PHONE, test } from '../support/test.ts'

const NAMES = [
  'Hashiba Chikuzen-no-kami Hideyoshi',
  '惟任日向守明智十兵衛光秀',
  'Shibata Katsuie',
  'Maeda Matazaemon Toshiie',
  'Nene',
]
const SIGHTS = [
  { device: 'phone', locale: 'en' },
  { device: 'phone', locale: 'ja' },
  { device: 'desktop', locale: 'zh-TW' },
]

for (const { device, locale } of SIGHTS) {
  const options = { ...(device === 'phone' && PHONE), locale }

  async function look(page: Page, screen: string, selector: string) {
    await expect(page.locator(selector).first()).toBeVisible()
    await expect(page.locator('[data-state=loading]')).toHaveCount(0)
    await expectAccessible(page, `${device} ${locale} ${screen}`)
  }

  test(`the way to a table is accessible: ${device}, ${locale}`, async ({ visitor }) => {
    const stranger = await visitor(undefined, options)
    const host = await visitor(NAMES[0], options)
    await stranger.goto('/')
    await look(stranger, 'first page', 'form')
    await stranger.goto('/games/lost')
    await look(stranger, 'no game', '[data-state=error]')
    await host.goto('/new')
    await host.locator('summary').first().click()
    await look(host, 'new table', 'details[open]')

    const table = { seats: 5, listed: true, bots: ['strong'], moveSeconds: 86_400 }
    const { id } = await call(host, 'POST', '/games', table)
    await call(host, 'POST', `/games/${id}/seats`, { name: NAMES[1] })
    await host.goto(`/games/${id}`)
    await look(host, 'waiting room', '[data-invite]')
    await stranger.goto(`/games/${id}`)
    await look(stranger, 'invitation', 'form')

    await seat([host], { seats: 2, bots: ['easy'], moveSeconds: 3600 })
    await host.goto('/')
    await look(host, 'home', '[data-my-games] .urgent')

    await call(host, 'POST', `/games/${id}/start`)
    await host.goto(`/games/${id}`)
    await skipTo(host, '[data-cover]')
    await look(host, 'cover', '[data-cover]')
  })

  test(`a game of five is accessible: ${device}, ${locale}`, async ({ visitor }) => {
    const pages: Page[] = []
    for (const name of NAMES) pages.push(await visitor(name, options))

    for (const phase of ['opening', 'preparation', 'battle']) {
      const page = await atTurn(pages, phase)
      await page.locator('[data-move]').last().click()
      await look(page, phase, '[data-confirm]')
      for (const choice of await page.locator('[data-move], [data-confirm]').all())
        await expect.soft(choice).toBeInViewport({ ratio: 1 })
      if (phase !== 'battle') continue

      await page.locator('[data-menu]').click()
      await look(page, 'menu', 'dialog[open]')
      await page.keyboard.press('Escape')
      await page.locator('[data-stepper=back]').click()
      await look(page, 'stepping', '[data-board]')
      await fastForward(pages, gameId(page))
      await page.goto(`/games/${gameId(page)}`)
      await skipTo(page, '[data-result]')
      await look(page, 'result', '[data-result]')
    }
  })
}

/** Shows a new game to a player who has a choice in that phase. A battle may have none. */
async function atTurn(pages: Page[], phase: string): Promise<Page> {
  const id = await seat(pages, { moveSeconds: 86_400 })
  await fastForward(pages, id, ({ board }) => board.phase === phase || board.campaign === 2)
  const page = await moverOf(pages, id)
  if (!page || (await viewOf(page, id)).board.phase !== phase) return atTurn(pages, phase)
  await page.goto(`/games/${id}`)
  await skipTo(page, '[data-move]')
  return page
}
