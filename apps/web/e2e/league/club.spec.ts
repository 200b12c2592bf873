import { expectAccessible } from '../support/access.ts'
import { button } from '../support/board.ts'
import { call } from '../support/table.ts'
import { expect, PHONE, test } from '../support/test.ts'

test('a club shows its season, and lets in a stranger who asks', async ({ visitor }) => {
  const admin = await visitor('Rikyū')
  const member = await visitor('Oribe', PHONE)
  const stranger = await visitor(undefined, PHONE)
  const { id, invite } = await call(admin, 'POST', '/groups', { name: 'Tea room' })
  await call(member, 'POST', `/groups/${id}/join`, { invite })
  const season = await call(admin, 'POST', `/groups/${id}/seasons`, { games: 1 })

  await admin.goto(`/groups/${id}/seasons/${season.id}`)
  await button(admin, 'Make this season public').click()
  await admin.locator('[data-sure]').click()
  await expect(admin.locator('[data-publicity]')).toBeVisible()
  await stranger.goto(`/clubs/${season.id}`)
  await expect(stranger.locator('[data-standings]')).toContainText('A member')
  await expectAccessible(stranger, 'club')

  await member.goto(`/groups/${id}`)
  await button(member, 'Show my name').click()
  await expect(member.locator('[data-told]')).toBeHidden()

  await button(stranger, 'Ask to join').click()
  await stranger.getByRole('dialog').getByRole('textbox').fill('Enshū')
  await stranger.keyboard.press('Enter')
  await expect(stranger.getByText('You have asked to join.')).toBeVisible()
  await expect(stranger.locator('[data-standings]')).toContainText('Oribe')
  await admin.goto(`/groups/${id}`)
  await button(admin, 'Let in').click()
  await expect(stranger.getByRole('link', { name: 'Open the group' })).toBeVisible()
})
