import { LIMITS } from '@nobunaga/protocol'
import { expect, test } from 'vitest'
import { ok } from '../../support/client.ts'
import { claimSeat } from '../../support/keys.ts'
import { useServer } from '../../support/server.ts'
import { people } from '../../support/table.ts'

const server = useServer()

const claimed = async (players = 3) => claimSeat(server, await server.startGame(players))

test('a claim needs the invite, and asking again makes no second one', async () => {
  const { back, claims, asking, claim } = await claimed()
  expect((await back.post(claims, { ...asking, invite: 'guess' })).body.code).toBe('wrong-invite')
  expect(await ok(back.post(claims, asking))).toEqual(claim)
})

test('only a seated player answers, and strangers see nothing', async () => {
  const { back, claims, path } = await claimed()
  const stranger = await server.signUp()
  for (const unseated of [back, stranger])
    expect((await unseated.post(`${path}/approval`)).status).toBe(403)
  expect((await stranger.delete(path)).status).toBe(403)
  expect(await ok(stranger.get(claims))).toEqual({ claims: [] })
})

test('the seat’s holder can decline, which the claimant hears of', async () => {
  const { lost, back, friend, claims, path } = await claimed()
  const socket = await back.socket()
  await ok(lost.delete(path))
  await socket.next(({ topic }) => topic === 'claims')
  expect((await ok(back.get(claims))).claims).toMatchObject([{ declined: true, yours: true }])
  expect((await friend.post(`${path}/approval`)).body.code).toBe('no-such-claim')
})

test('a claim that was withdrawn, changed or left for a week cannot be approved', async () => {
  const withdrawn = await claimed()
  const changed = await claimed()
  const old = await claimed()
  await ok(withdrawn.back.delete(withdrawn.path))
  await ok(changed.back.post(changed.claims, { ...changed.asking, seat: (changed.seat + 2) % 3 }))
  for (const { friend, path } of [withdrawn, changed])
    expect((await friend.post(`${path}/approval`)).status).toBe(404)
  await server.pass(7 * 24 * 3_600_000)
  expect((await old.friend.post(`${old.path}/approval`)).status).toBe(404)
})

test('only a running game takes a claim, or an approval', async () => {
  const { game, back, friend, claims, asking, path } = await claimed(2)
  const open = await ok(friend.post('/games', { seats: 3, listed: true }))
  await game.finish()
  for (const refused of [
    back.post(`/games/${open.id}/claims`, { seat: 0 }),
    back.post(claims, asking),
    friend.post(`${path}/approval`),
  ])
    expect(await refused).toMatchObject({ status: 409, body: { code: 'not-running' } })
  expect(await ok(back.get('/me/claims'))).toEqual({ claims: [] })
})

test('two people approve, and neither the holder nor one person twice will do', async () => {
  const { lost, back, friends, friend, claims, claim, path } = await claimed(4)
  const toAnswer = { claims: [{ id: claim.id, name: 'Back again', check: claim.check, needs: 2 }] }
  expect(await ok(friend.get('/me/claims'))).toMatchObject(toAnswer)
  expect((await lost.post(`${path}/approval`)).body.code).toBe('own-seat')
  for (let n = 0; n < 2; n++) await ok(friend.post(`${path}/approval`))
  const [once] = (await ok(friend.get(claims))).claims
  expect([once.approvals, once.approved, once.key]).toEqual([1, true, undefined])

  await Promise.all(friends.slice(1).map((other) => ok(other.post(`${path}/approval`))))
  expect((await ok(back.get('/me/claims'))).claims).toMatchObject([{ approvals: 2, key: 'waits' }])
})

test('the claim of someone whom the holder has blocked reaches no one', async () => {
  const { lost, back, friend, claims, claim, path } = await claimed()
  await ok(lost.put(`/me/blocks/${back.id}`))
  expect(await ok(friend.get(claims))).toEqual({ claims: [] })
  expect((await friend.post(`${path}/approval`)).status).toBe(404)
  expect(await ok(back.get(claims))).toEqual({ claims: [claim] })
})

test('someone who was removed from a group gets no key to its games', async () => {
  const [admin, member, removed] = await people(server.url, 3)
  const group = await ok(admin!.post('/groups', { name: 'Kiyosu' }))
  for (const one of [member!, removed!])
    await ok(one.post(`/groups/${group.id}/join`, { invite: group.invite }))
  const game = await server.startGame([admin!, member!], { group: group.id })
  await ok(admin!.delete(`/groups/${group.id}/members/${removed!.id}`))
  const { invite } = await game.view()
  expect((await removed!.post(`${game.path}/claims`, { seat: 0, invite })).body.code).toBe(
    'removed',
  )
})

test('a table holds only so many open claims', async () => {
  const { claims, asking } = await claimed()
  for (let n = 1; n < LIMITS.claims; n++) await ok((await server.signUp()).post(claims, asking))
  expect((await (await server.signUp()).post(claims, asking)).body.code).toBe('too-many-claims')
})
