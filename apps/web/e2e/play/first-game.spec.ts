import { expectAccessible } from '../support/access.ts'
import { button, catchUp, move, skipTo } from '../support/board.ts'
import { call, fastForward } from '../support/table.ts'
import { expect, NEWCOMER, PHONE, test } from '../support/test.ts'

test('an invited friend is taught the game, and told why it ended as it did', async ({
  visitor,
}) => {
  const host = await visitor('Nene')
  const friend = await visitor('Toshi', { ...PHONE, ...NEWCOMER })
  const { id, invite } = await call(host, 'POST', '/games', { seats: 2, pace: 'turns' })
  await friend.goto(`/games/${id}?invite=${invite}`)
  await expect(friend.locator('[data-terms]')).toContainText('mostly together')
  await expect(friend.getByText('Six powers defy me.')).toBeInViewport()
  await expectAccessible(friend, 'invitation')
  await button(friend, /Toshi/).click()
  await expect(friend.locator('[data-board]')).toBeVisible()

  const ownTurn = (view: any) => view.players[view.turn].name === 'Toshi'
  const tip = friend.locator('[data-tip]')
  await catchUp(friend, (await fastForward([host, friend], id, ownTurn)).moveCount)
  await expect(tip).toContainText('first number')
  await move(friend)
  await expect(friend.locator('[data-tip="values"]')).toBeHidden()

  await friend.goto('about:blank')
  const { version, board } = await fastForward(
    [host, friend],
    id,
    (view) => view.board.round === 2 && ownTurn(view),
  )
  // Whether the moves leave anything to recap depends on the deal. A signal always does.
  const signals = [{ faction: board.market[0], say: 'want' }]
  await call(host, 'PUT', `/games/${id}/signals`, { version, signals })
  await call(host, 'POST', `/games/${id}/chat`, { text: 'Look at his plan' })
  await friend.goto(`/games/${id}`)
  await expect(tip).toContainText('the one left over')
  await friend.locator('[data-move]').first().click()
  for (const part of ['[data-tip]', '[data-move] >> nth=0', '[data-confirm]'])
    await expect(friend.locator(part)).toBeInViewport({ ratio: 1 })
  await expect(friend.locator('[data-unread]')).toBeVisible()
  await expect(friend.locator('[data-unread-line]')).toBeHidden()
  await expectAccessible(friend, 'coach')

  await button(friend, 'No more tips').click()
  await expect(tip).toBeHidden()
  await expect(friend.locator('[data-recap]')).toBeVisible()
  await expect(friend.locator('[data-unread-line]')).toBeVisible()
  await fastForward([host, friend], id)
  await skipTo(friend, '[data-result]')
  await expect(friend.locator('[data-why]')).toContainText(/^You (beat|needed|ended)/)
  await expect(friend.locator('[data-why]')).toBeInViewport({ ratio: 1 })
})
