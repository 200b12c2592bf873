import { nobunaga } from '../../../server/test/support/process.ts'
import { expectAccessible } from '../support/access.ts'
import { call, seat } from '../support/table.ts'
import { expect, PHONE, test } from '../support/test.ts'

test('a report made on one phone ends in a ban from another', async ({ visitor, server }) => {
  const rude = await visitor('Danjō')
  const hurt = await visitor('Oichi', PHONE)
  const moderator = await visitor('Sadakatsu', PHONE)
  const { user } = await call(moderator, 'GET', '/me')
  expect((await nobunaga(['add-moderator', user.id], server.env)).code).toBe(0)
  const id = await seat([rude, hurt])
  await call(hurt, 'POST', `/games/${id}/chat`, { text: 'Good luck' })
  await call(rude, 'POST', `/games/${id}/chat`, { text: 'You play like a turnip' })

  await hurt.goto(`/games/${id}`)
  await hurt.locator('[data-talk]').click()
  await hurt.getByRole('button', { name: 'Block or report' }).click()
  const dialog = hurt.getByRole('dialog', { name: 'Danjō' })
  await dialog.getByLabel('What is wrong?').fill('Every game')
  await expectAccessible(hurt, 'block or report')
  await dialog.getByRole('button', { name: 'Report' }).click()
  await expect(dialog).toContainText('Your report is with')
  await dialog.getByRole('button', { name: 'Block' }).click()
  await expect(hurt.locator('[data-message]')).toHaveText([/Good luck/])
  // The end of a double tap, which comes after the server's answer.
  await dialog.getByRole('button', { name: 'Unblock' }).hover()
  await hurt.mouse.down({ clickCount: 2 })
  await hurt.mouse.up({ clickCount: 2 })
  // The button that opened the dialog has gone with the message.
  await hurt.keyboard.press('Escape')
  await expect(dialog).toBeHidden()
  await expect(hurt.locator('[data-prompt]')).toBeFocused()

  await moderator.goto('/me')
  await moderator.getByRole('link', { name: 'Reports' }).click()
  const report = moderator.locator('[data-report]', { hasText: 'Every game' })
  await expect(report).toContainText('Good luck')
  await expect(report.locator('[data-reported]')).toContainText('like a turnip')
  await expectAccessible(moderator, 'reports')
  expect((await call(hurt, 'GET', '/me/blocks')).blocked).toMatchObject([{ name: 'Danjō' }])
  await report.getByRole('button', { name: 'Ban Danjō' }).click()
  await moderator.locator('[data-sure]').click()
  await expect(report).toContainText('Banned')
  expect(await call(rude, 'GET', '/me')).toEqual({ user: null })
  await moderator.getByLabel('Log').check()
  await expect(moderator.locator('[data-acts]')).toContainText('Sadakatsu banned Danjō.')
})
