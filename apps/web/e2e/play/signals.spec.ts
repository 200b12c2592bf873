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
  await button(writer, 'Signals').press('Enter')
  const keep = writer.getByRole('button', { name: /^Keep .+ from Nobunaga$/ }).first()
  await keep.press('Enter')
  await expect(keep).toHaveAttribute('aria-pressed', 'true')
  const line = `${name}: “${await keep.getAttribute('aria-label')}.”`

  await reader.goto(`/games/${id}`)
  const signals = reader.locator('[data-signals]')
  await expect(signals).toContainText(line)
  await expect(reader.locator('[data-move] [data-signal-tags]')).toContainText([name])
  await writer.getByRole('switch', { name: 'Show my sealed list' }).tap()
  await expect(signals).toContainText(`${name} has sealed:`)
  await expectAccessible(writer, 'signal pad')
  await expectAccessible(reader, 'signals')
  await writer.keyboard.press('Escape')
  await expect(button(writer, 'Signals')).toBeFocused()

  // The chat opens below the market, and a card can still be tapped.
  await reader.getByRole('button', { name: 'Not another, or we all lose' }).tap()
  await expect(reader.getByLabel('Message', { exact: true })).toBeInViewport()
  const card = reader.locator(`[data-move*="${board.market[0]}"]`)
  await expect(card).toBeInViewport({ ratio: 1 })
  await card.tap()
  await expect(reader.locator('[data-confirm]')).toBeInViewport()

  await fastForward(pages, id, ({ board }) => board.round !== 1)
  await expect(signals).toBeHidden()
  await fastForward(pages, id)
  await reader.goto(`/games/${id}/review?move=${moveCount}`)
  await expect(signals).toContainText(line)
  await reader.keyboard.press('ArrowRight')
  await expect(reader.locator('[data-move-signals]')).toContainText(line)
})
