import { expectAccessible } from '../support/access.ts'
import { board, button } from '../support/board.ts'
import { call, fastForward, gameId, seat } from '../support/table.ts'
import { expect, PHONE, test } from '../support/test.ts'

test('friends are invited by name, and accept, decline or block on their first page', async ({
  visitor,
}) => {
  const ann = await visitor('Ann', PHONE)
  const ben = await visitor('Ben', PHONE)
  const cho = await visitor('Cho')
  await seat([ann, ben, cho])
  for (const page of [ben, cho]) await page.goto('/')
  await ann.goto('/new')
  await ann.getByText('More options').click()
  await ann.getByLabel('Title').fill('Friday <b>night</b>')
  await ann.getByRole('checkbox', { name: 'Ben' }).check()
  await expectAccessible(ann, 'the form with people')
  await button(ann, 'Open the table').click()

  const seats = ann.locator('[data-seats]')
  await expect(ann.locator('h1')).toHaveText("Friday <b>night</b> · Ann's table")
  await button(ann, 'Invite by name').click()
  await expect(ann.getByRole('checkbox')).toHaveCount(1)
  await ann.getByRole('checkbox', { name: 'Cho' }).check()
  await button(ann, 'Invite').click()
  await expect(seats.locator('[data-held]')).toHaveText([/Ben\s*Seat held/, /Cho\s*Seat held/])

  await expect(cho.locator('[data-invitation]')).toContainText('Ann invites youFriday <b>night</b>')
  await button(cho, 'Block').click()
  await cho.locator('[data-sure]').click()
  await expect(cho.locator('[data-invitation]')).toBeHidden()
  await cho.goto('/account')
  await button(cho, 'Unblock').click()
  await expect(cho.locator('[data-blocks]')).toContainText('Ann can invite you again.')
  // Where the notice leads.
  await cho.goto(`/games/${gameId(ann)}`)
  await button(cho, 'Decline').click()
  await expect(ann.getByText('Declined: Cho')).toBeVisible()
  await expect(seats).toContainText('Free seat')

  await expectAccessible(ben, 'an invitation')
  await button(ben, 'Accept').click()
  await expect(ben.locator('[data-seats]')).toContainText(/Ben\s*You/)
  await expect(seats).not.toContainText('Seat held')
})

test('a rematch from the review invites, and one who missed it opens another', async ({
  visitor,
}) => {
  const ann = await visitor('Ann', PHONE)
  const ben = await visitor('Ben', PHONE)
  const id = await seat([ann, ben], { title: 'Duel' })
  await fastForward([ann, ben], id)
  await ben.goto('/')
  await expect(ben.locator('[data-ended-games]')).toContainText('Duel · With Ann')
  await ann.goto(`/games/${id}/review`)
  await expect(ann.locator('h1')).toContainText('Duel · ')
  await button(ann, 'Rematch').click()
  await expect(ben.locator('[data-invitation]')).toContainText('Ann invites you to a rematch')

  await button(ann, 'Free the seat held for Ben').click()
  await expect(ben.locator('[data-invitation]')).toBeHidden()
  await ben.goto(`/games/${id}`)
  await expect(button(ben, 'Rematch')).toBeVisible()
  const missed = gameId(ann)
  await call(ann, 'POST', `/games/${missed}/bots`, { level: 'easy' })
  await expect(board(ann)).toBeVisible()
  await expect(ben.getByRole('link', { name: 'Watch the rematch' })).toHaveAttribute(
    'href',
    `/games/${missed}`,
  )
  await button(ben, 'Open another rematch').click()
  await expect(ben.locator('[data-held]')).toContainText('Ann')
})
