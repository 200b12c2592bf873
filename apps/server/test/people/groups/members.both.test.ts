import { LIMITS } from '@nobunaga/protocol'
import { expect, test } from 'vitest'
import { banPlayer } from '../../../src/program/hosting/ban.ts'
import { ok, type Client } from '../../support/client.ts'
import { useServer } from '../../support/server.ts'
import { codeOf, formGroup } from './circle.ts'

const server = useServer()

const rolesIn = async (path: string, viewer: Client) =>
  (await ok(viewer.get(path))).members.map(({ name, role }: any) => `${name}: ${role}`)

test('friends join by a link, and no one else sees the group', async () => {
  const ann = await server.signUp('Ann')
  const ben = await server.signUp('ann')
  const form = () => ann.request('POST', '/groups', { name: '清洲' }, { 'idempotency-key': 'k' })
  const { status, body: group } = await form()
  expect([status, (await form()).body]).toEqual([201, group])
  expect(group).toMatchObject({ name: '清洲', members: [{ id: ann.id, name: 'Ann' }] })
  const path = `/groups/${group.id}`
  const { id, invite } = group

  expect(await codeOf(ben.get(path))).toBe('403 not-member')
  expect(await codeOf(ben.post(`${path}/join`, {}))).toBe('403 wrong-invite')
  expect(await codeOf(ben.get(`/groups/${ben.id}`))).toBe('404 no-such-group')
  expect(await codeOf(ann.post('/groups', { name: ' ' }))).toBe('400 bad-request')
  const preview = await ok(server.nobody.post(`${path}/preview`, { invite }))
  expect(preview).toEqual({ id, name: '清洲', size: 1 })

  const socket = await ann.socket()
  await Promise.all([1, 2].map(() => ok(ben.post(`${path}/join`, { invite }))))
  expect(await socket.next()).toEqual({ type: 'changed', topic: 'group', group: id })
  expect(await rolesIn(path, ben)).toEqual(['Ann: admin', 'ann (2): member'])

  await ok(ann.patch(path, { name: 'Azuchi' }))
  expect((await ok(ben.get('/me/groups'))).groups).toEqual([{ id, name: 'Azuchi', size: 2 }])
  socket.ws.close()
})

test('a member’s holiday shows for as long as it lasts', async () => {
  const { id, path, people } = await formGroup(server, 'Ann', 'Ben')
  const [ann, ben] = people
  const away = async () => (await ok(ann.get(path))).members.map(({ awayUntil }: any) => awayUntil)
  const socket = await ann.socket()
  const until = new Date(server.clock.now() + 60_000).toISOString()
  await ok(ben.put('/me/away', { until }))
  expect(await socket.next()).toEqual({ type: 'changed', topic: 'group', group: id })
  socket.ws.close()
  expect(await away()).toEqual([undefined, until])
  await server.pass(60_000)
  expect(await away()).toEqual([undefined, undefined])
})

test('only a new link lets in someone who was removed, and the old one then fits no one', async () => {
  const { id, path, invite, people } = await formGroup(server, 'Ann', 'Ben', 'Cho')
  const [ann, ben, cho] = people
  const socket = await ben.socket()
  await ok(ann.delete(`${path}/members/${ben.id}`))
  expect(await socket.next()).toEqual({ type: 'changed', topic: 'group', group: id })
  expect(await codeOf(ben.get(`${path}/chat`))).toBe('403 not-member')
  expect(await codeOf(ben.post(`${path}/join`, { invite }))).toBe('403 removed-from-group')
  expect(await codeOf(ann.delete(`${path}/members/${ben.id}`))).toBe('404 no-such-member')

  const spare = await server.signUp()
  expect(await codeOf(spare.post(`${path}/join`, { invite }))).toBe('403 wrong-invite')

  const { invite: second } = await ok(cho.get(path))
  await ok(cho.delete(`${path}/members/${cho.id}`))
  await ok(cho.post(`${path}/join`, { invite: second }))

  const replaced = await ok(ann.post(`${path}/invite`))
  expect(await codeOf(spare.post(`${path}/join`, { invite: second }))).toBe('403 wrong-invite')
  await ok(ben.post(`${path}/join`, { invite: replaced.invite }))
  expect(await rolesIn(path, ben)).toEqual(['Ann: admin', 'Cho: member', 'Ben: member'])
  socket.ws.close()
})

test('a group is never left without an admin', async () => {
  const { path, people } = await formGroup(server, 'Ann', 'Ben', 'Cho', 'Dai', 'Eri')
  const [ann, ben, cho, dai, eri] = people as Client[] as [Client, Client, Client, Client, Client]
  const give = (by: Client, to: Client, role: string) =>
    by.patch(`${path}/members/${to.id}`, { role })
  expect(await codeOf(give(ann, ann, 'member'))).toBe('409 last-admin')

  await ok(give(ann, ben, 'admin'))
  const both = await Promise.all([give(ann, ben, 'member'), give(ben, ann, 'member')])
  expect(both.map(({ status }) => status).sort()).toEqual([200, 403])

  await Promise.all([ann, ben].map((one) => ok(one.delete(`${path}/members/${one.id}`))))
  expect(await rolesIn(path, eri)).toEqual(['Cho: admin', 'Dai: member', 'Eri: member'])
  await ok(cho.delete('/me'))
  expect(await rolesIn(path, eri)).toEqual(['Dai: admin', 'Eri: member'])
  await banPlayer(server, dai.id!)
  expect(await rolesIn(path, eri)).toEqual(['Eri: admin'])
})

test('with its last member a group ends, and keeps none of its words', async () => {
  const { id, path, invite, people } = await formGroup(server, 'Ann', 'Ben')
  const [ann, ben] = people
  await ok(ben.post(`${path}/chat`, { text: 'Farewell' }))
  await ok(ben.delete(`${path}/members/${ben.id}`))
  const { groups, messages } = await ok(ben.get('/me/export'))
  expect(groups).toMatchObject([{ id, name: null, leftAt: expect.any(String) }])
  expect(messages).toMatchObject([{ group: id, text: 'Farewell' }])
  expect((await ok(ann.get('/me/export'))).groups).toMatchObject([
    { name: 'Kiyosu', role: 'admin' },
  ])

  await ok(ann.delete('/me'))
  expect(await codeOf(ben.post(`${path}/join`, { invite }))).toBe('404 no-such-group')
  expect((await ok(ben.get('/me/export'))).messages).toEqual([])
  const stored = await server.database.query('select name from groups where id = $1', [id])
  expect(stored).toEqual([{ name: '' }])
})

test('the limits on members and on groups hold under simultaneous requests', async () => {
  const { id, path, invite, people } = await formGroup(server, 'Ann')
  await server.database.query(
    `with made as (insert into users (id, name, created_at)
       select gen_random_uuid(), 'Extra', now() from generate_series(1, ${LIMITS.groupMembers - 2}) returning id)
     insert into group_members select $1, id, 'member', now(), null, false from made`,
    [id],
  )
  const late = await Promise.all(['Ben', 'Cho', 'Dai'].map(server.signUp))
  const joins = await Promise.all(late.map((one) => codeOf(one.post(`${path}/join`, { invite }))))
  expect(joins.sort()).toEqual(['200 undefined', '409 group-full', '409 group-full'])

  const forming = Array.from({ length: LIMITS.groupsOfUser }, () =>
    codeOf(people[0].post('/groups', { name: 'More' })),
  )
  const refused = (await Promise.all(forming)).filter((code) => code !== '201 undefined')
  expect(refused).toEqual(['409 too-many-groups'])
})
