import { applyPatch } from '@nobunaga/protocol'
import { expect, test, vi } from 'vitest'
import { ok, type Client } from '../../support/client.ts'
import { useServer } from '../../support/server.ts'
import { people } from '../../support/table.ts'

const server = useServer()

test('each watcher gets their own views, in order, and can rebuild the record from them', async () => {
  const game = await server.startGame(3)
  const mine = await game.players[1]!.socket()
  const strangers = await server.nobody.socket()
  expect(await mine.watch(game.id, 0)).toEqual(await game.view(1))
  await strangers.watch(game.id)
  await game.playUntil(({ board }) => board.campaign === 2)
  await Promise.all([mine.settled(), strangers.settled()])

  const pushes = mine.heard.filter((message) => message.type === 'game')
  const versions = pushes.map(({ view }) => view.version)
  expect(versions).toEqual([...new Set(versions)].sort((a, b) => a - b))
  expect(pushes.at(-1).view).toEqual(await game.view(1))
  const record = await game.record()
  expect(pushes.flatMap(({ added }) => added.moves)).toEqual(record.moves)
  const splice = (deck: string[], { added }: any) => [
    ...deck.slice(0, added.cardsFrom),
    ...added.cards,
  ]
  expect(pushes.reduce(splice, [])).toEqual(record.deck)
  expect(JSON.stringify(strangers.heard)).not.toMatch(/"hand"|"invite"|"deck"/)
})

test.each(['hidden', 'open'])('patches come to the same views, with %s hands', async (hands) => {
  const [host, friend, other] = (await people(server.url, 3)) as [Client, Client, Client]
  const { id, invite } = await ok(
    host.post('/games', {
      seats: 4,
      rules: { hands },
      moveSeconds: 600,
      pace: hands === 'open' ? 'rounds' : 'turns',
    }),
  )
  const path = `/games/${id}`
  const viewers = [host, friend, server.nobody]
  const sockets = await Promise.all(viewers.map((viewer) => viewer.socket()))
  for (const socket of sockets) socket.send({ type: 'watch', game: id, patches: true })
  for (const socket of sockets) await socket.view()

  const step = (view: any, { type, patch, own = {}, ...message }: any) =>
    type === 'patch' ? applyPatch(applyPatch(view, patch), own) : (message.view ?? view)
  async function compare() {
    const views = await Promise.all([...viewers, other].map((viewer) => ok(viewer.get(path))))
    for (const [n, socket] of sockets.entries()) {
      await socket.settled()
      expect(socket.heard.reduce(step, null)).toStrictEqual(views[n])
    }
    return views
  }

  await ok(host.post(`${path}/seats`, { name: 'Guest' }))
  for (const guest of [friend, other]) await ok(guest.post(`${path}/join`, { invite }))
  await ok(other.post(`${path}/cancel`))
  for (let views = await compare(); views[0].status === 'playing'; views = await compare()) {
    const { candidates, choices, turn, you } = views[1]
    if (candidates.length > 0 && choices.length === 0 && turn !== you) {
      await ok(
        friend.put(`${path}/choices`, { version: views[1].version, moves: candidates.slice(0, 1) }),
      )
      continue
    }
    const mover = views.findIndex((view) => view.legalMoves.length > 0)
    const { version, legalMoves } = views[mover]
    await ok(
      [...viewers, other][mover]!.post(`${path}/moves`, { version, move: legalMoves.at(-1) }),
    )
  }
  expect(sockets[1]!.heard.filter(({ type }) => type === 'patch').length).toBeGreaterThan(20)
})

test('one socket watches several games, until it says otherwise', async () => {
  const kept = await server.startGame(2)
  const dropped = await server.startGame(2)
  const socket = await server.nobody.socket()
  await socket.watch(kept.id)
  await socket.watch(dropped.id)
  socket.send({ type: 'unwatch', game: dropped.id })
  await socket.settled()
  await dropped.move()
  await kept.move()
  expect(await socket.view()).toMatchObject({ id: kept.id, moveCount: 1 })
})

test.each([
  ['{', 'bad-request'],
  ['null', 'bad-request'],
  ['{"type":"dance"}', 'bad-request'],
  ['{"type":"watch","game":"lobby"}', 'no-such-game'],
  [`{"type":"watch","game":"${'0'.repeat(8)}-0000-4000-8000-${'0'.repeat(12)}"}`, 'no-such-game'],
])('%s is refused, and the socket stays open', async (text, code) => {
  const socket = await server.nobody.socket()
  socket.ws.send(text)
  expect(await socket.next()).toMatchObject({ type: 'error', code })
  await socket.settled()
})

test('a change whose hint was lost arrives all the same', async () => {
  const game = await server.startGame(2)
  const socket = await server.nobody.socket()
  await socket.watch(game.id)
  const lost = vi.spyOn(server.rooms, 'show').mockImplementation(() => {})
  await game.move()
  expect(lost).toHaveBeenCalled()
  lost.mockRestore()
  expect((await socket.view()).moveCount).toBe(1)
})

test('a new name shows at once, and leaves the version alone', async () => {
  const game = await server.startGame(2)
  const socket = await server.nobody.socket()
  const { version } = await socket.watch(game.id)
  await ok(game.players[0]!.patch('/me', { name: 'Tōkichirō' }))
  expect(await socket.view()).toMatchObject({ version, players: [{ name: 'Tōkichirō' }, {}] })
  expect((await game.move()).players[0].name).toBe('Tōkichirō')
})

test('home and the lobby say when they have changed', async () => {
  const host = await server.signUp()
  const own = await host.socket()
  const lobby = await server.nobody.socket()
  lobby.send({ type: 'follow', topic: 'lobby' })
  await lobby.settled()
  await ok(host.post('/games', { seats: 2, listed: true }))
  expect(await own.next()).toEqual({ type: 'changed', topic: 'home' })
  expect(await lobby.next()).toEqual({ type: 'changed', topic: 'lobby' })
})
