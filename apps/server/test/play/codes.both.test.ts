import { expect, test } from 'vitest'
import { makeTableCode, readTableCode } from '../../src/play/codes/signs.ts'
import { ok, type Client } from '../support/client.ts'
import { useServer } from '../support/server.ts'
import { people } from '../support/table.ts'

const server = useServer()

async function openTable(options = {}) {
  const [host, friend, third] = (await people(server.url, 3)) as [Client, Client, Client]
  const { id, invite } = await ok(host.post('/games', { seats: 4, ...options }))
  const path = `/games/${id}`
  const { code } = await ok(host.post(`${path}/codes`))
  return { host, friend, third, id, path, invite, code }
}

test.each([
  'K08-152-V7Q',
  'k08152v7q',
  ' kOB lsz u7q ',
  'Ｋ０８ー１５２－Ｖ７ｑ',
  'KO8\u3000I52 V7Q',
])('%j is read as the code that was meant', (typed) =>
  expect(readTableCode(typed)).toBe('K08-152-V7Q'),
)

test('a code has nine signs, of which none looks like another', () => {
  const codes = Array.from({ length: 300 }, makeTableCode)
  for (const code of codes) expect(code).toMatch(/^\w{3}-\w{3}-\w{3}$/)
  const signs = new Set(codes.join('').replaceAll('-', ''))
  expect([...signs].sort().join('')).toBe('0123456789ACDEFGHJKMNPQRTVWXY')
})

test('a code leads anyone to its game for 15 minutes, and is not stored', async () => {
  const { host, friend, id, path, code } = await openTable()
  expect(JSON.stringify(await server.database.query('select * from table_codes'))).not.toContain(
    code,
  )
  await server.pass(14 * 60_000)
  const later = await ok(host.post(`${path}/codes`))
  const found = await ok(server.nobody.post('/codes/preview', { code: code.toLowerCase() }))
  expect(found).toEqual({ code, game: id, expiresAt: expect.any(String) })

  await server.pass(60_000)
  for (const route of ['/codes/preview', '/codes/join'])
    expect((await friend.post(route, { code })).body.code).toBe('dead-code')
  expect((await ok(friend.post('/codes/join', { code: later.code }))).you).toBe(1)
})

test('only a player makes a code, and only until the game is over', async () => {
  const { host, friend, path, code } = await openTable()
  expect((await friend.post(`${path}/codes`)).body.code).toBe('not-seated')
  await ok(host.post(`${path}/cancel`))
  expect((await host.post(`${path}/codes`)).status).toBe(409)
  expect((await friend.post('/codes/join', { code })).body.code).toBe('table-closed')
})

test('whoever a code seats is never told the invite', async () => {
  const { host, friend, id, path, invite, code } = await openTable({ seats: 3 })
  const socket = await friend.socket()
  await socket.watch(id)
  const told = [await ok(friend.post('/codes/join', { code }))]
  expect((await ok(friend.post('/codes/join', { code }))).version).toBe(told[0].version)
  told.push(await ok(friend.post(`${path}/join`, {})))
  told.push(await ok(friend.post(`${path}/bots`, { level: 'easy' })))
  await socket.view((view) => view.status === 'playing')
  const reads = [path, `${path}/positions/0`, `${path}/record`, '/me/games', '/me/export']
  for (const read of reads) told.push(await ok(friend.get(read)))

  expect(JSON.stringify([told, socket.heard])).not.toContain(invite)
  expect((await ok(host.get(path))).invite).toBe(invite)
  socket.ws.close()
})

test('nor is a second account that they let in', async () => {
  const { host, friend, third, path, code } = await openTable()
  await server.startGame([friend, third])
  await ok(friend.post('/codes/join', { code }))
  await ok(friend.post(`${path}/invitations`, { invited: [third.id] }))
  const invited = await ok(third.post(`${path}/join`, {}))
  await ok(host.delete(`${path}/seats/0`))
  await ok(friend.put(`${path}/listing`))
  const listed = await ok((await server.signUp()).post(`${path}/join`, {}))
  expect([invited, listed].map(({ you, invite }) => [you, invite])).toEqual([
    [2, undefined],
    [2, undefined],
  ])
})

test('a code does not bring back someone whom the host has removed', async () => {
  const { host, friend, path, code } = await openTable()
  await ok(friend.post('/codes/join', { code }))
  await ok(host.delete(`${path}/seats/1`))
  expect((await friend.post('/codes/join', { code })).body.code).toBe('removed')
})

test('a code ends with the invite, when a player is put out of the group', async () => {
  const [admin, member] = (await people(server.url, 2)) as [Client, Client]
  const group = await ok(admin.post('/groups', { name: 'Owari' }))
  await ok(member.post(`/groups/${group.id}/join`, { invite: group.invite }))
  const { id } = await ok(admin.post('/games', { seats: 4, group: group.id }))
  await ok(member.post(`/games/${id}/join`, {}))
  const { code } = await ok(member.post(`/games/${id}/codes`))
  await ok(admin.delete(`/groups/${group.id}/members/${member.id}`))
  await server.pass(1000)
  expect((await server.nobody.post('/codes/preview', { code })).body.code).toBe('dead-code')
})
