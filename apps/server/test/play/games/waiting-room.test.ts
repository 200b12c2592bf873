import { expect, test } from 'vitest'
import { ok, type Client } from '../../support/client.ts'
import { useServer } from '../../support/server.ts'

const server = useServer()

const names = (view: any) => view.players.map(({ name }: any) => name)

async function waiting() {
  const people = await Promise.all(['Host', 'Aki', 'Ben', 'Cho'].map(server.signUp))
  const [host, aki, ben, cho] = people as [Client, Client, Client, Client]
  const { id, invite } = await ok(host.post('/games', { seats: 5, listed: true }))
  const path = `/games/${id}`
  await ok(aki.post(`${path}/join`, {}))
  const { version } = await ok(ben.post(`${path}/join`, {}))
  return { host, aki, ben, cho, id, invite, path, seen: `?version=${version}` }
}

test('nothing aimed at the table as it was lands once Aki has left', async () => {
  const { host, aki, path, seen } = await waiting()
  await ok(aki.delete(`${path}/seats/1${seen}`))
  for (const late of [
    host.delete(`${path}/seats/1${seen}`),
    host.post(`${path}/start${seen}`),
    host.post(`${path}/cancel${seen}`),
  ])
    expect((await late).body.code).toBe('seats-changed')
  expect(await ok(aki.get('/me/removals'))).toEqual({ games: [] })
  expect(names(await ok(aki.post(`${path}/join`, {})))).toEqual(['Host', 'Ben', 'Aki'])
})

test('a removed player can see so, and can neither sit down nor claim a seat', async () => {
  const { host, aki, id, invite, path } = await waiting()
  await ok(host.delete(`${path}/seats/1`))
  expect((await ok(aki.get('/me/removals'))).games).toMatchObject([{ id, you: null }])
  for (const route of ['join', 'claims'])
    expect((await aki.post(`${path}/${route}`, { invite, seat: 0 })).body.code).toBe('removed')
})

test('a table that is taken off the lobby needs its invite, until it is listed again', async () => {
  const { host, cho, id, path } = await waiting()
  const listed = async () => (await ok(cho.get('/lobby'))).games.some((game: any) => game.id === id)
  const socket = await cho.socket()
  socket.send({ type: 'follow', topic: 'lobby' })
  await socket.settled()

  expect((await ok(host.delete(`${path}/listing`))).listed).toBeUndefined()
  await socket.next(({ topic }) => topic === 'lobby')
  expect(await listed()).toBe(false)
  expect((await cho.post(`${path}/join`, {})).body.code).toBe('wrong-invite')
  await ok(host.put(`${path}/listing`))
  expect(await listed()).toBe(true)
})
