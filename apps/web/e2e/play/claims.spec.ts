import { withDatabase } from '../../../server/test/support/dump.ts'
import { expectAccessible } from '../support/access.ts'
import { button, move } from '../support/board.ts'
import { call, moverOf, seat, viewOf } from '../support/table.ts'
import { expect, MOVABLE_CLOCK, PHONE, test } from '../support/test.ts'

test.use({ settings: MOVABLE_CLOCK })

test('a player loses their cookies, and moves by a second key until the holder is back', async ({
  visitor,
  server,
}) => {
  const players = [await visitor('Oichi', PHONE), await visitor('Nagamasa', PHONE)]
  const group = await call(players[0]!, 'POST', '/groups', { name: 'Odani' })
  await call(players[1]!, 'POST', `/groups/${group.id}/join`, { invite: group.invite })
  const id = await seat(players, { group: group.id })
  const holder = (await moverOf(players, id))!
  const friend = players.find((page) => page !== holder)!
  const { invite, you, players: seats } = await viewOf(holder, id)
  const { name } = seats[you]
  await friend.goto('/')
  // A forgotten tab, which hears of the claim and of the restart.
  await holder.goto('/')

  const lost = await visitor(undefined, PHONE)
  await lost.goto(`/games/${id}?invite=${invite}`)
  await button(lost, 'I lost my sign-in').click()
  await expect(lost.getByRole('dialog')).toContainText(/whoever runs this server.*second key/)
  await expectAccessible(lost, 'claim')
  await button(lost, `I am ${name}`).click()
  const [check] = /\d{4}/.exec(await lost.locator('[data-claim]').innerText())!
  await expectAccessible(lost, 'claim waiting')

  await friend.getByRole('link', { name: 'Seat request' }).click()
  await expect(friend.locator('[data-claim]')).toContainText(check)
  await expectAccessible(friend, 'claim to answer')
  await button(friend, 'Approve').click()
  await expect(friend.getByRole('dialog')).toContainText('counts for no rating')
  await friend.locator('[data-sure]').click()
  await expect(lost.locator('[data-claim]')).toContainText(/is approved.*24 hours.*At the earliest/)
  await lost.goto('/')
  await expect(lost.getByText('does not work yet')).toBeVisible()
  await expect(lost.getByRole('heading', { level: 1 })).toContainText('Second account')
  await lost.getByRole('link', { name: 'Open the game' }).click()

  await server.kill('SIGTERM')
  server.env.HOURS_LATER = '26'
  // As if the server had run all that time.
  await withDatabase(server.env, ({ query }) => query('delete from uptimes'))
  await server.start()
  await expect(lost.locator('[data-claim]')).toContainText(`You play for ${name}`)
  const refused: string[] = []
  lost.on('response', (reply) => reply.status() === 403 && refused.push(reply.url()))
  await lost.reload()
  await move(lost)
  await expect(friend.getByText(`A second key has moved for ${name}`)).toBeVisible()
  await expectAccessible(lost, 'key')
  expect(refused).toEqual([])

  await holder.goto('/')
  await expect(lost.locator('[data-lost]')).toContainText('your key has ended')
  await holder.getByRole('link', { name: 'A second key moved for you' }).click()
  await expect(holder.locator('[data-recap]')).toContainText(
    'made 1 move for you with a second key',
  )
  await expect(holder.getByText(`${name}’s second key took`).first()).toBeVisible()
  expect((await viewOf(holder, id)).you).toBe(you)
})
