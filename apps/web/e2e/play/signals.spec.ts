import { expectAccessible } from '../support/access.ts'
import { button } from '../support/board.ts'
import { call, fastForward, moverOf, seat, viewOf } from '../support/table.ts'
import { expect, PHONE, test } from '../support/test.ts'

test('a signal lies on its card on another’s phone, in the recap and in the review', async ({
  visitor,
}) => {
  const pages = [await visitor('Ann', PHONE), await visitor('Ben', PHONE)]
  const id = await seat(pages)
  const { moveCount } = await fastForward(pages, id, ({ board }) => board.round === 1)
  const reader = (await moverOf(pages, id))!
  const writer = pages.find((page) => page !== reader)!
  const { version, players, you, board } = await viewOf(writer, id)
  const { name } = players[you]
  await call(writer, 'PUT', `/games/${id}/choices`, { version, moves: [{ type: 'take-leader' }] })
  await call(writer, 'POST', `/games/${id}/chat`, { text: 'Not another, or we all lose' })
  const wish = [{ faction: board.market.at(-1), say: 'want' }]
  await call(reader, 'PUT', `/games/${id}/signals`, { version, signals: wish })

  await writer.goto(`/games/${id}`)
  await expect(writer.locator('[data-recap]')).toContainText(`${players[1 - you].name}: “I want`)
  await writer.reload()
  await expect(writer.locator('[data-signals]')).toContainText('“I want')
  await expect(writer.locator('[data-recap]', { hasText: '“I want' })).toBeHidden()
  await button(writer, 'Signals').press('Enter')
  const keep = writer.getByRole('button', { name: /^Keep .+ from Nobunaga$/ }).first()
  await keep.press('Enter')
  await expect(keep).toHaveAttribute('aria-pressed', 'true')
  const line = `${name}: “${await keep.getAttribute('aria-label')}.”`

  await reader.goto(`/games/${id}`)
  const signals = reader.locator('[data-signals]')
  await expect(signals).toContainText(line)
  await expect(reader.locator('[data-recap]')).toContainText(line)
  const { faction } = (await viewOf(writer, id)).players[you].signals[0]
  await expect(reader.locator(`[data-move*="${faction}"] [data-signal-tags] .keep`)).toHaveText(
    name,
  )
  await expectAccessible(writer, 'signal pad')
  await writer.keyboard.press('Escape')
  await expect(button(writer, 'Signals')).toBeFocused()
  await writer.getByRole('switch', { name: 'Show to all' }).tap()
  await expect(signals).toContainText(`${name} has sealed:`)
  await expectAccessible(reader, 'signals')

  // The chat opens below the market, and a card can still be tapped.
  await reader.getByRole('button', { name: 'Not another, or we all lose' }).tap()
  await expect(reader.getByLabel('Message', { exact: true })).toBeInViewport()
  const card = reader.locator(`[data-move*="${board.market[0]}"]`)
  await expect(card).toBeInViewport({ ratio: 1 })
  // A touch this soon after the last, and this near it, would be the second half of a double tap.
  await card.click()
  await expect(reader.locator('[data-confirm]')).toBeInViewport()

  await fastForward(pages, id, ({ board }) => board.round !== 1)
  await expect(signals).toBeHidden()
  await fastForward(pages, id)
  await reader.goto(`/games/${id}/review?move=${moveCount}`)
  await expect(signals).toContainText(line)
  await reader.keyboard.press('ArrowRight')
  await expect(reader.locator('[data-move-signals]')).toContainText(line)
})

test('at a large table on a phone, reading the chat moves neither the rows nor the market', async ({
  visitor,
}) => {
  const me = await visitor('Ann', PHONE)
  const pages = [me, await visitor('Ben'), await visitor('Cho'), await visitor('Dai')]
  const id = await seat(pages)
  await fastForward(pages, id, ({ board }) => board.round === 1)
  await call(pages[1]!, 'POST', `/games/${id}/chat`, { text: 'Look at his plan' })
  const rows = () =>
    me
      .locator('[data-seat], [data-prompt]')
      .evaluateAll((all) =>
        all
          .sort((a, b) => a.getBoundingClientRect().top - b.getBoundingClientRect().top)
          .map((row) => row.ariaLabel),
      )

  await me.goto(`/games/${id}`)
  const unread = me.locator('[data-unread-line]')
  await expect(unread).toBeVisible()
  const before = await rows()
  await unread.tap()
  await expect(me.getByLabel('Message', { exact: true })).toBeInViewport()
  await expect(me.locator('[data-spot="market"]')).toBeInViewport({ ratio: 1 })
  expect(await rows()).toEqual(before)
})
