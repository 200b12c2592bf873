import { expectAccessible } from '../support/access.ts'
import { stepOf } from '../support/board.ts'
import { call, fastForward, seat, viewOf } from '../support/table.ts'
import { expect, PHONE, test } from '../support/test.ts'

test('a round shows whom it waits for, and I come back to read what my list got me', async ({
  visitor,
}) => {
  const names = ['Nene', 'Matsu', 'Oichi']
  const pages = [
    await visitor('Nene', PHONE),
    await visitor('Matsu', PHONE),
    await visitor('Oichi', PHONE),
  ]
  const id = await seat(pages, { pace: 'rounds', moveSeconds: 24 * 3600, rules: { hands: 'open' } })
  const views = await Promise.all(pages.map((page) => viewOf(page, id)))
  // The opening goes counter-clockwise.
  const [first, second, last] = [0, 2, 1].map((on) =>
    views.findIndex(({ you, turn }) => you === (turn + on) % 3),
  )
  const me = pages[second!]!
  const pair = (column: number) => ({ type: 'take-pair', column })
  // Two equal pairs would be one choice.
  const pairs = views[0].board.columns.map((cards) => cards.toSorted().join())
  expect(new Set(pairs).size).toBe(3)

  await me.goto('/')
  const row = me.locator('[data-my-games] li')
  await expect(row).toContainText('Your choice')
  await expect(row).toContainText('23 hours left')
  await expect(me).toHaveTitle(/^\(1\) /)
  await row.getByRole('link').click()
  const waiting = me.locator('[data-awaited]')
  await expect(waiting).toHaveText(`Also yet to choose: ${views[0].players[views[0].turn].name}`)

  const { version } = views[0]
  await call(me, 'PUT', `/games/${id}/choices`, { version, moves: [pair(0), pair(1)] })
  const mine = me.getByRole('group', { name: names[second!], exact: true })
  await expect(mine.getByRole('img', { name: 'Has sealed' })).toBeVisible()
  await me.getByRole('link', { name: 'Play', exact: true }).click()
  await expect(row).toContainText(`Opening · Waiting for ${names[first!]}`)
  await expect(me).not.toHaveTitle(/^\(/)

  await call(pages[first!]!, 'POST', `/games/${id}/moves`, { version, move: pair(0) })
  await row.getByRole('link').click()
  const recap = me.locator('[data-recap]')
  await expect(recap).toContainText(/You got .*, second on your list\./)
  await expect(recap).toContainText('Now seal your list for this round.')
  expect(await stepOf(me)).toBe(3)
  await expect(mine.locator('[data-hand]')).toBeInViewport({ ratio: 1 })
  await expect(waiting).toContainText(names[first!]!)
  await expect(waiting).toContainText(names[last!]!)
  await expect(me.locator('[data-log="2"]')).toContainText(/You took .* sealed/)
  await expectAccessible(me, 'coming back')

  await me.locator('[data-log="1"] .told').click()
  await expect(me.locator('[data-prompt] h2')).toHaveText('Here you would take a pair of cards')

  // What has been read is not told again.
  await me.getByRole('link', { name: 'Play', exact: true }).click()
  await expect.poll(() => call(me, 'GET', `/games/${id}/seen`)).toEqual({ moveCount: 3 })
  await row.getByRole('link').click()
  await expect(waiting).toBeVisible()
  await expect(recap).toBeHidden()

  await fastForward(pages, id)
  await me.goto(`/games/${id}/review?move=2`)
  await expect(me.locator('[data-sealed-note]')).toContainText('You sealed this move. Your list:')
  await expect(me.locator('[data-sealed-note] li')).toHaveText([/^Take \p{Lu}/u, /^Take \p{Lu}/u])
})
