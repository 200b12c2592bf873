import { randomUUID } from 'node:crypto'
import { LIMITS, QUOTAS } from '@nobunaga/protocol'
import { expect, test } from 'vitest'
import { checkGame } from '../../../src/program/hosting/verify.ts'
import { HOUR, useServerAndReceiver } from '../../notices/setting.ts'
import { ok, type Client, type Reply } from '../../support/client.ts'

const { server, hookUp } = await useServerAndReceiver()

/** People who have sat at one game, which then tells them nothing more. */
async function friends(...names: string[]) {
  const people = await Promise.all(names.map(server.signUp))
  const { path } = await server.startGame(people)
  for (const one of people) await ok(one.post(`${path}/cancel`))
  await server.pass(HOUR)
  return people as [Client, Client, Client, Client]
}
const refusal = async (request: Promise<Reply>) => {
  const { status, body } = await request
  return `${status} ${body.code}`
}
const cards = async (player: Client) => (await ok(player.get('/me/invitations'))).games
const contacts = async (player: Client, query = '') =>
  (await ok(player.get(`/me/contacts${query}`))).contacts.map(({ name }) => name)

test('an invitation holds a seat, is told, and is accepted with an empty body', async () => {
  const [ann, ben, cho] = await friends('Ann', 'Ben', 'Cho')
  const hook = await hookUp(ben)
  const socket = await ben.socket()
  const table = { seats: 4, title: 'Friday', moveSeconds: 7200, invited: [ben.id, cho.id] }
  const { id, invite, held } = await ok(ann.post('/games', table))
  const join = (who: Client, body?: object) => who.post(`/games/${id}/join`, body)
  expect(held).toEqual(['Ben', 'Cho'])
  await socket.next(({ topic }) => topic === 'home')
  socket.ws.close()
  await server.pass(0)
  expect(hook.notices()).toEqual([
    {
      kind: 'invitation',
      game: id,
      url: `${server.url}/games/${id}`,
      text: 'Ann invites you · Friday · NOBUNAGA with Ann\n4 players, 2 hours a move.\nA seat is held for you. Open the table to accept or decline.\nWe win or lose against Nobunaga, mostly together: everyone who outscores him wins.',
    },
  ])
  const page = await (await fetch(`${server.url}/games/${id}`)).text()
  expect(page).toMatch(/Ann invites you to Friday · NOBUNAGA[^]*1 of 4 seats free/)
  const [card] = await cards(ben)
  expect(card).toMatchObject({ id, title: 'Friday', invitedBy: { id: ann.id, name: 'Ann' } })
  expect(card.invite).toBeUndefined()
  expect((await ok(ben.get('/me/games'))).games).toEqual([])

  await ok(join(await server.signUp('Dan'), { invite }))
  expect(await ok(join(ben))).toMatchObject({ status: 'open', held: ['Cho'], invite })
  expect(await cards(ben)).toEqual([])
  expect((await checkGame(server.database, id)).differences).toEqual([])
  expect(await ok(join(cho, {}))).toMatchObject({ status: 'playing', title: 'Friday' })
})

test('whoever reads an invited name at a table can block or report its owner', async () => {
  const [ann, ben, cho] = await friends('Ann', 'Sam', 'Sam')
  const { id } = await ok(ann.post('/games', { seats: 4, invited: [ben.id, cho.id] }))
  await ok(ben.delete(`/games/${id}/invitation`))
  const stranger = await server.signUp()
  expect(await ok(stranger.get(`/games/${id}`))).toMatchObject({
    held: ['Sam'],
    declined: ['Sam (2)'],
  })
  expect((await ok(stranger.get(`/games/${id}/people`))).people).toEqual([
    { id: ann.id, name: 'Ann' },
    { id: cho.id, name: 'Sam' },
    { id: ben.id, name: 'Sam (2)' },
  ])
})

test('only those who share a game can be invited, and only to seats that there are', async () => {
  const [ann, ben] = await friends('Ann', 'Sam', 'Sam')
  const stranger = await server.signUp()
  const open = (more: object) => refusal(ann.post('/games', { seats: 3, ...more }))
  for (const id of [stranger.id, randomUUID(), 'nobody', ann.id])
    expect(await open({ invited: [ben.id, id] })).toBe('403 not-a-contact')
  for (const bad of [
    { invited: [ben.id, ben.id] },
    { invited: [ben.id], bots: ['easy', 'easy'] },
    { title: ' ' },
    { title: 'two\nlines' },
    { title: 'x'.repeat(LIMITS.titleLength + 1) },
  ])
    expect(await open(bad)).toBe('400 bad-request')
  expect(await cards(ben)).toEqual([])
  expect(await contacts(ann)).toEqual(['Sam', 'Sam (2)'])
  expect(await contacts(stranger)).toEqual([])
})

test('those who share a group can invite each other, until one leaves', async () => {
  const ann = await server.signUp('Ann')
  const ben = await server.signUp('Ben')
  const group = await ok(ann.post('/groups', { name: 'Owari' }))
  await ok(ben.post(`/groups/${group.id}/join`, { invite: group.invite }))
  const open = () => ann.post('/games', { seats: 2, invited: [ben.id] })
  expect(await ok(ann.get('/me/contacts'))).toEqual({
    contacts: [{ id: ben.id, name: 'Ben', games: 0, group: 'Owari' }],
  })
  expect((await ok(open())).held).toEqual(['Ben'])
  await ok(ben.delete(`/groups/${group.id}/members/${ben.id}`))
  expect(await refusal(open())).toBe('403 not-a-contact')
  expect(await contacts(ann)).toEqual([])
})

test('a held seat is freed by its guest, the host, an erasure or the start', async () => {
  const [ann, ben, cho, dan] = await friends('Ann', 'Ben', 'Cho', 'Dan')
  const { id } = await ok(ann.post('/games', { seats: 3 }))
  const path = `/games/${id}`
  const invite = (...who: Client[]) =>
    ann.post(`${path}/invitations`, { invited: who.map(({ id }) => id) })
  const { version } = await ok(invite(ben, cho))
  expect((await ok(ben.delete(`${path}/invitation`))).declined).toEqual(['Ben'])
  expect(await contacts(ann, `?game=${id}`)).toEqual(['Dan'])
  expect(await refusal(ann.delete(`${path}/invitations/0?version=${version}`))).toBe(
    '409 seats-changed',
  )
  expect((await ok(ann.delete(`${path}/invitations/0`))).held).toBeUndefined()

  await ok(invite(cho, dan))
  await ok(dan.delete('/me'))
  expect((await ok(ann.get(path))).held).toEqual(['Cho'])
  expect(await contacts(ann)).toEqual(['Ben', 'Cho'])
  for (let bots = 0; bots < 2; bots++) await ok(ann.post(`${path}/bots`, { level: 'easy' }))
  expect(await cards(cho)).toEqual([])
  expect(await refusal(cho.post(`${path}/join`, {}))).toBe('409 table-full')
  expect((await checkGame(server.database, id)).differences).toEqual([])
})

test('a block hides and silences one person’s invitations, and they cannot tell', async () => {
  const [ann, ben, cho] = await friends('Ann', 'Ben', 'Cho')
  const hook = await hookUp(ben)
  await ok(ben.put(`/me/blocks/${ann.id}`))
  const blocked = await ok(ann.post('/games', { seats: 2, invited: [ben.id] }))
  const welcome = await ok(cho.post('/games', { seats: 2, invited: [ben.id] }))
  await server.pass(0)
  expect(blocked.held).toEqual(['Ben'])
  expect([await contacts(ann), await contacts(ben)]).toEqual([['Ben', 'Cho'], ['Cho']])
  expect(hook.notices()).toMatchObject([{ game: welcome.id }])
  expect(await cards(ben)).toMatchObject([{ id: welcome.id }])
  expect(await ok(ben.get(`/games/${blocked.id}/invitation`))).toEqual({ invitedBy: null })
  expect((await ok(ben.get('/me/export'))).blocked).toEqual([{ id: ann.id, name: 'Ann' }])
  expect((await ok(ann.get('/me/export'))).blocked).toEqual([])

  expect(await ok(ben.delete(`/me/blocks/${ann.id}`))).toEqual({ blocked: [] })
  const first = await ok(ben.get('/me/invitations?limit=1'))
  const second = await ok(ben.get(`/me/invitations?limit=1&after=${first.next}`))
  expect([first, second]).toMatchObject([
    { games: [{ id: welcome.id }] },
    { games: [{ id: blocked.id }], next: null },
  ])

  await server.database.query(
    `with made as (
       insert into users (id, name, created_at)
       select gen_random_uuid(), 'X', now() from generate_series(2, ${LIMITS.blocks}) returning id)
     insert into blocks select $1, id, now() from made`,
    [ben.id],
  )
  const race = await Promise.all([ann, cho].map(({ id }) => ben.put(`/me/blocks/${id}`)))
  expect(race.map(({ status }) => status).sort()).toEqual([200, 409])
})

test('notices past the quota are held, and only those still true go out', async () => {
  const [ann, ben, cho] = await friends('Ann', 'Ben', 'Cho')
  const hook = await hookUp(ben)
  const { burst, refillMinutes } = QUOTAS['invitation-from']
  const ids: string[] = []
  for (const host of [...Array(burst + 2).fill(ann), cho]) {
    ids.push((await ok(host.post('/games', { seats: 2, invited: [ben.id] }))).id)
    await server.pass(0)
  }
  const told = () => hook.notices().map(({ game }) => ids.indexOf(game))
  expect(told()).toEqual([0, 1, 2, 3, 4, 7])
  await ok(ann.post(`/games/${ids[5]}/cancel`))
  await server.pass(2 * refillMinutes * 60_000)
  expect(told()).toEqual([0, 1, 2, 3, 4, 7, 6])
})
