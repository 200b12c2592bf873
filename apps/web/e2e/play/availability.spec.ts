import { expectAccessible } from '../support/access.ts'
import { button, openMenu } from '../support/board.ts'
import { call, fastForward, seat, viewOf } from '../support/table.ts'
import { expect, PHONE, test } from '../support/test.ts'

test('a player sets quiet hours, goes away while the table waits, and is back by one tap', async ({
  visitor,
}) => {
  const nene = await visitor('Nene', { ...PHONE, timezoneId: 'Asia/Taipei' })
  const matsu = await visitor('Matsu', { timezoneId: 'Asia/Taipei' })
  const id = await seat([nene, matsu], { moveSeconds: 86_400 })
  const { you } = await viewOf(nene, id)
  await fastForward([nene, matsu], id, ({ turn }) => turn === you)
  await matsu.goto(`/games/${id}`)
  await openMenu(matsu)
  await expect(button(matsu, 'Nudge')).toBeVisible()

  await nene.goto('/account')
  await expect(nene.getByLabel('Time zone')).toHaveValue('Asia/Taipei')
  await nene.getByLabel('From', { exact: true }).fill('08:00')
  await button(nene, 'Set quiet hours').click()
  await expect(nene.getByRole('alert')).toContainText('at most 16 hours apart')
  await nene.getByLabel('From', { exact: true }).fill('22:30')
  await button(nene, 'Set quiet hours').click()
  await expect(nene.getByText(/Quiet from 10:30.PM to 7:00.AM, Asia.Taipei time/)).toBeVisible()

  const back = new Date(Date.now() + 6 * 86_400_000)
  const day = back.toISOString().slice(0, 10)
  const date = back.toLocaleDateString('en', { month: 'short', day: 'numeric', timeZone: 'UTC' })
  await nene.getByLabel('Back on').fill(day)
  await button(nene, 'Start my holiday').click()
  await expect(nene.getByText(`You are away until ${date}`)).toBeVisible()
  expect((await call(nene, 'GET', '/me/away')).away.until).toBe(`${day}T01:00:00.000Z`)
  await expectAccessible(nene, 'quiet hours and holiday')

  await expect(matsu.getByText(`Nene is away until ${date}`)).toContainText('The table waits.')
  await expect(matsu.getByText(/[67] days left/)).toBeVisible()
  await expect(button(matsu, 'Nudge')).toBeHidden()

  await nene.goto('/')
  await expect(nene.getByText('Tables of friends wait for you.')).toBeVisible()
  await button(nene, 'I am back').click()
  await expect(nene.getByText('You are away')).toBeHidden()
  await expect(matsu.getByText('Nene is away')).toBeHidden()
  await expect(button(matsu, 'Nudge')).toBeVisible()
})
