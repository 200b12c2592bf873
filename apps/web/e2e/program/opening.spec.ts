import type { Page } from '@playwright/test'
import { call, moverOf, seat } from '../support/table.ts'
import { expect, test } from '../support/test.ts'

/** Opens an address with no socket, and answers only what its page names, and each read once. */
async function openByWhatItNames(page: Page, address: string) {
  const html = await (
    await page.request.get(address, { headers: { 'accept-language': 'ja' } })
  ).text()
  const named = new Set([address, ...html.replaceAll('&amp;', '&').split('"')])
  const tab = await page.context().newPage()
  await tab.addInitScript('window.WebSocket = class { readyState = 0; close() {} }')
  await tab.route('**', async (route) => {
    const { pathname, search } = new URL(route.request().url())
    const asked = pathname + search
    if (asked.startsWith('/api/') ? named.delete(asked) : named.has(asked)) await route.continue()
  })
  await tab.goto(address, { waitUntil: 'commit' })
  return tab
}

test('a game, the first page and a group open with no request that waits for another', async ({
  visitor,
}) => {
  const pages = [await visitor('Nene', { locale: 'ja' }), await visitor('Matsu', { locale: 'ja' })]
  const group = await call(pages[0]!, 'POST', '/groups', { name: 'Azuchi' })
  await call(pages[1]!, 'POST', `/groups/${group.id}/join`, { invite: group.invite })
  const id = await seat(pages, { pace: 'rounds', group: group.id })
  const mover = await moverOf(pages, id)
  const page = pages.find((other) => other !== mover)!

  for (const [address, shown] of [
    [`/games/${id}`, '[data-wish]'],
    ['/', '[data-my-games] li'],
    [`/groups/${group.id}`, '[data-games="under-way"] li'],
  ] as const) {
    const tab = await openByWhatItNames(page, address)
    await expect(tab.locator(shown).first()).toBeVisible()
    await tab.close()
  }
})
