import { expectAccessible } from '../support/access.ts'
import { board, button } from '../support/board.ts'
import { fastForward, seat } from '../support/table.ts'
import { expect, PHONE, test } from '../support/test.ts'

test('a table talks, with unread marks, and each keeps their own notes', async ({ visitor }) => {
  const writer = await visitor('明智光秀')
  const reader = await visitor('Hideyoshi', PHONE)
  const id = await seat([writer, reader])
  const { moveCount } = await fastForward([writer, reader], id, (view) => view.moveCount >= 3)
  await reader.goto('/')
  await writer.goto(`/games/${id}`)
  const box = writer.getByLabel('Message', { exact: true })

  // The Enter that ends a composition, as Chromium and as Safari tell it, sends nothing.
  await box.fill('てき')
  await box.dispatchEvent('keydown', { key: 'Enter', isComposing: true })
  await box.dispatchEvent('keydown', { key: 'Enter', keyCode: 229 })
  await box.fill('敵は<b>本能寺</b>にあり')
  await box.press('Enter')
  await expect(box).toHaveValue('')

  await expect(reader.locator('[data-my-games]')).toContainText('1 unread')
  await expectAccessible(reader, 'home unread')
  await reader.getByRole('link', { name: '1 unread' }).click()
  await expect(reader.locator('[data-unread]')).toHaveText('1')
  await expectAccessible(reader, 'game unread')
  await reader.locator('[data-talk]').click()
  await expect(reader.locator('[data-message]')).toContainText(['敵は<b>本能寺</b>にあり'])
  await expect(reader.locator('[data-unread]')).toBeHidden()
  await reader.getByLabel('Message', { exact: true }).fill('Leave Mōri to me, or Nobunaga wins.')
  await button(reader, 'Send').click()
  await expect(writer.locator('[data-message]')).toHaveCount(2)
  await expectAccessible(reader, 'chat phone')
  await expectAccessible(writer, 'chat desktop')

  await reader.getByLabel('My notes').check()
  const note = reader.getByLabel('Notes that only you can see')
  await note.fill('Do not trust him')
  await expect(reader.getByText('Saved', { exact: true })).toBeVisible()
  await reader.reload()
  await reader.locator('[data-talk]').click()
  await reader.getByLabel('My notes').check()
  await expect(note).toHaveValue('Do not trust him')
  await expectAccessible(reader, 'notes')

  await fastForward([writer, reader], id, (view) => view.moveCount > moveCount)
  await writer.getByRole('link', { name: `At move ${moveCount}` }).click()
  await expect(board(writer)).toHaveAttribute('data-step', `${moveCount}`)
})
