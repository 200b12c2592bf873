import { findFirefox, findWebKit } from '../../../../scripts/programs.js'
import { Client, ok, signUp } from '../../../server/test/support/client.ts'
import { TestGame } from '../../../server/test/support/table.ts'
import { openFirefox } from '../support/browsers/firefox.ts'
import type { Tab } from '../support/browsers/tab.ts'
import { openWebKit } from '../support/browsers/webkit.ts'
import { expect, test } from '../support/test.ts'

/** Skips what is being played out, and reads something of an element if it is there. */
const shown = (tab: Tab, selector: string, property: string) =>
  expect.poll(
    () =>
      tab.evaluate(`(
        document.querySelector('[data-skip]')?.click(),
        document.querySelector('${selector}')?.${property} ?? ''
      )`),
    { message: selector, intervals: [100] },
  )

async function play(tab: Tab, url: string) {
  const host = await signUp(url, '明智光秀')
  const { id, invite } = await ok(host.post('/games', { seats: 2 }))
  await tab.goto(`${url}/games/${id}?invite=${invite}`)
  await tab.type('[autocomplete=nickname]', 'Nene')
  await tab.click('main form [type=submit]')
  await shown(tab, '[data-board]', 'textContent').toContain('明智光秀')

  const { you, players } = await ok(host.get(`/games/${id}`))
  expect(players[1 - you].name).toBe('Nene')
  const { token } = await tab.evaluate(`fetch('/api/me/tokens', {
    method: 'POST',
    headers: { 'content-type': 'application/json' },
    body: '{"name":"Test"}',
  }).then((reply) => reply.json())`)
  const guest = new Client(url, token)
  const game = new TestGame(id, you === 0 ? [host, guest] : [guest, host])

  // The page is never loaded again, so only its socket can bring it the host's moves.
  for (let clicked = 0; clicked < 3; clicked++) {
    const { moveCount } = await game.playUntil((view) => view.turn !== you)
    await shown(tab, '[data-board]', 'dataset.step').toBe(`${moveCount}`)
    await tab.click('[data-move]')
    await tab.click('[data-confirm]')
    await expect.poll(async () => (await game.view()).moveCount).toBeGreaterThan(moveCount)
  }

  const { result } = await game.finish()
  await shown(tab, '[data-result]', 'innerText').toContain('Review the game')
  const rows = await tab.evaluate(`[...document.querySelectorAll('[data-result] li')].map((row) =>
    [row.querySelector('bdi').innerText.trim(), Number(row.querySelector('.total b').innerText)])`)
  expect(Object.fromEntries(rows)).toEqual({
    明智光秀: result.scores[you],
    You: result.scores[1 - you],
    Nobunaga: result.nobunaga,
  })
}

for (const [name, path, open] of [
  ['Firefox', findFirefox(), openFirefox],
  ['WebKit', findWebKit(), openWebKit],
] as const)
  test(`a guest takes a seat and plays a game in ${name}`, async ({ server }) => {
    test.skip(!path, `${name} is not installed`)
    const tab = await open(path!)
    await play(tab, server.url).finally(tab.close)
  })
