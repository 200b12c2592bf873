import { expect, test } from 'vitest'
import { ok, type Client } from '../../support/client.ts'
import { useServer } from '../../support/server.ts'
import { people } from '../../support/table.ts'

const server = useServer()

async function allPages(client: Client, path: string) {
  const ids: string[] = []
  for (let after = ''; ;) {
    const { games, next } = await ok(client.get(`${path}&limit=2${after}`))
    ids.push(...games.map((game: any) => game.id))
    if (next === null) return ids
    after = `&after=${next}`
  }
}

test('home lists what waits for me by deadline, then the rest, then the finished', async () => {
  const pair = await people(server.url, 2)
  const me = pair[0]!
  const start = async (mine: boolean, moveSeconds?: number) => {
    const game = await server.startGame(pair, { moveSeconds })
    await game.playUntil(({ turn }) => (game.players[turn] === me) === mine)
    return game
  }
  const finished = [await start(true), await start(true), await start(true)]
  for (const game of finished) await game.finish()
  const theirs = await start(false, 600)
  const waiting = [await start(true), await start(true, 7200), await start(true, 3600)].reverse()

  const ids = (games: { id: string }[]) => games.map((game) => game.id)
  expect(await allPages(me, '/me/games?turn=mine')).toEqual(ids(waiting))
  expect(await allPages(me, '/me/games?')).toEqual(ids([...waiting, theirs, ...finished.reverse()]))
  expect(await ok(me.get('/me/games?limit=1'))).toMatchObject({ waiting: 3, turns: ids(waiting) })
  expect((await me.get('/me/games?after=nonsense')).status).toBe(400)
})

test('the lobby lists listed tables until they start, and they need no invite', async () => {
  const [host, guest] = (await people(server.url, 2)) as [Client, Client]
  const open = async (listed: boolean) => (await ok(host.post('/games', { seats: 2, listed }))).id
  const listed = [await open(true), await open(true), await open(true)]
  await open(false)
  expect(await allPages(server.nobody, '/lobby?')).toEqual(listed.toReversed())
  expect(JSON.stringify(await ok(guest.get('/lobby')))).not.toContain('invite')
  await ok(guest.post(`/games/${listed[1]}/join`, {}))
  expect(await allPages(server.nobody, '/lobby?')).toEqual([listed[2], listed[0]])
})

test('the mark of what I have seen only moves forward, and never past the game', async () => {
  const game = await server.startGame(4)
  await game.move()
  const me = game.players[0]!
  const seen = async () => (await ok(me.get(`${game.path}/seen`))).moveCount
  expect(await seen()).toBe(0)
  await ok(me.put(`${game.path}/seen`, { moveCount: 2 ** 40 }))
  await ok(me.put(`${game.path}/seen`, { moveCount: 0 }))
  expect(await seen()).toBe(1)
})
