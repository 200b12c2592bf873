import { SAMPLE_GAME } from '@nobunaga/bots'
import { LIMITS } from '@nobunaga/protocol'
import { expect, test } from 'vitest'
import { ok } from '../support/client.ts'
import { useServer } from '../support/server.ts'
import { people } from '../support/table.ts'

const server = useServer()
const countGames = async () => (await server.database.query('select id from games')).length

test('an exported game imports as the same game, and seats no account', async () => {
  const game = await server.startGame(3, { rules: { victory: 'top-general' } })
  const { result } = await game.finish()
  const record = await game.record()
  const player = game.players[0]

  const { status, body: view } = await player.post('/imports', record)
  expect(status).toBe(201)
  expect(view).toMatchObject({ status: 'finished', imported: true, you: null, result })
  expect(view.invite).toBeUndefined()
  expect(await ok(server.nobody.get(`/games/${view.id}/record`))).toEqual(record)

  const ids = async (path) => (await ok(player.get(path))).games.map(({ id }) => id)
  expect(await ids('/me/imports')).toEqual([view.id])
  expect(await ids('/me/history')).toEqual([game.id])
})

test('a game is exported a move to a line, or as text that imports as the same game', async () => {
  const { id, result } = await ok(server.nobody.get('/sample'))
  const exported = (query) => fetch(`${server.url}/api/games/${id}/record${query}`)
  const json = await (await exported('')).text()
  expect(json.split('\n').length).toBeGreaterThan(SAMPLE_GAME.moves.length)
  expect((await exported('?format=pgn')).status).toBe(400)

  const reply = await exported('?format=text')
  expect(reply.headers.get('content-type')).toBe('text/plain; charset=utf-8')
  const text = await reply.text()
  expect(text).toMatch(/^Players: .*\nLeader: /)
  const view = await ok((await server.signUp()).post('/imports', Buffer.from(text)))
  expect(view).toMatchObject({ result, moveCount: SAMPLE_GAME.moves.length })
})

test.each(['application/json', 'text/plain', 'application/x-www-form-urlencoded'])(
  'a file is read from its bytes, though sent as %s',
  async (type) => {
    const file = Buffer.from(`\ufeff${JSON.stringify(SAMPLE_GAME)}`, 'utf16le')
    const sender = await server.signUp()
    const view = await ok(sender.request('POST', '/imports', file, { 'content-type': type }))
    expect(view.moveCount).toBe(SAMPLE_GAME.moves.length)
  },
)

test('two long names that a table has numbered keep their seats', async () => {
  const name = 'n'.repeat(LIMITS.nameLength)
  const players = SAMPLE_GAME.players.toSpliced(0, 2, { name: `${name} (2)` }, { name })
  const sender = await server.signUp()
  const { id } = await ok(sender.post('/imports', { ...SAMPLE_GAME, players }))
  expect((await ok(sender.get(`/games/${id}/record`))).players).toEqual(players)
})

test('an unfinished import can be stepped through, but not played or judged', async () => {
  const sender = await server.signUp()
  const record = { ...SAMPLE_GAME, moves: SAMPLE_GAME.moves.slice(0, 9) }
  const { id, version } = await ok(sender.post('/imports', record))
  await server.pass(60_000)

  expect(await ok(sender.get(`/games/${id}`))).toMatchObject({ status: 'playing', moveCount: 9 })
  expect((await ok(sender.get(`/games/${id}/positions/4`))).moveCount).toBe(4)
  expect((await ok(sender.get(`/games/${id}/record`))).deck).toEqual(record.deck)
  const move = SAMPLE_GAME.moves[9]
  expect((await sender.post(`/games/${id}/moves`, { version, move })).status).toBe(403)
  expect((await sender.get(`/games/${id}/review`)).body.code).toBe('not-over')
  expect((await sender.put(`/games/${id}/my-seat`, { seat: 0 })).body.code).toBe('not-over')
})

test('a bad file is refused with its place and the legal moves, and nothing is stored', async () => {
  const sender = await server.signUp()
  const before = await countGames()
  const moves = SAMPLE_GAME.moves.with(1, {
    ...SAMPLE_GAME.moves[0],
    seat: SAMPLE_GAME.moves[1].seat,
  })
  const { status, body } = await sender.post('/imports', { ...SAMPLE_GAME, moves })
  expect(status).toBe(400)
  expect(body).toMatchObject({
    code: 'bad-record',
    place: { move: 2 },
    fault: { type: 'illegal-move' },
  })
  expect(body.detail).toMatch(/^move 2\b.*Legal there: take-pair \d/)

  expect((await sender.post('/imports')).body.fault).toEqual({ type: 'empty' })
  expect((await sender.post('/imports', Buffer.alloc(LIMITS.recordBytes + 1))).status).toBe(413)
  expect((await server.nobody.post('/imports', SAMPLE_GAME)).status).toBe(401)
  expect(await countGames()).toBe(before)
})

test('a day’s imports are limited', async () => {
  const sender = await server.signUp()
  await server.database.query(
    `insert into players (game_id, user_id, ended_at, size, standing)
     select gen_random_uuid(), $1, $2, 2, 'imported' from generate_series(2, ${LIMITS.importsADay})`,
    [sender.id, new Date(server.clock.now())],
  )
  const { id } = await ok(sender.post('/imports', SAMPLE_GAME))
  await ok(sender.put(`/games/${id}/my-seat`, { seat: 0 }))
  expect((await sender.post('/imports', SAMPLE_GAME)).body.code).toBe('too-many-imports')
  await server.pass(86_400_001)
  expect((await sender.post('/imports', SAMPLE_GAME)).status).toBe(201)
})

test('everyone gets the one sample game, which Nobunaga wins', async () => {
  const [first, second] = await Promise.all([1, 2].map(() => ok(server.nobody.get('/sample'))))
  expect(first).toMatchObject({ status: 'finished', result: { winners: [] } })
  expect(second).toEqual(first)
})

test('the names of an import are erased with the account that brought them', async () => {
  const sender = await server.signUp()
  const { id } = await ok(sender.post('/imports', SAMPLE_GAME))
  await ok(sender.delete('/me'))
  const { players } = await ok(server.nobody.get(`/games/${id}`))
  expect(players.map(({ erased }) => erased)).toEqual(SAMPLE_GAME.players.map(() => true))
})

test('each player takes their own seat from the link, and only that changes their history', async () => {
  const [keeper, ben, chie] = await people(server.url, 3)
  const { id, seatInvite: invite } = await ok(keeper.post('/imports', SAMPLE_GAME))
  const game = `/games/${id}`
  const path = `/games/${id}/my-seat`
  const listed = async (who, list = 'history') =>
    (await ok(who.get(`/me/${list}`))).games.map(({ id }) => id)

  expect((await ok(ben.get(game))).seatInvite).toBeUndefined()
  expect((await ben.put(path, { seat: 1 })).body.code).toBe('wrong-invite')
  expect((await ben.put(path, { seat: 7, invite })).status).toBeGreaterThanOrEqual(400)
  const race = await Promise.all([ben, chie].map((who) => who.put(path, { seat: 1, invite })))
  expect(race.map(({ body }) => body.code ?? body.you).sort()).toEqual([1, 'seat-taken'])
  const [taker, other] = race[0].status === 200 ? [ben, chie] : [chie, ben]

  const view = await ok(taker.put(path, { seat: 1, invite }))
  expect(view.version).toBe(race.find(({ status }) => status === 200).body.version)
  expect(view.players[1]).toEqual({ name: SAMPLE_GAME.players[1].name, yours: true })
  expect(await ok(taker.get('/me/history'))).toMatchObject({
    games: [{ id, imported: true, you: 1 }],
    tally: { games: 0, margin: null },
  })
  expect([await listed(keeper), await listed(other)]).toEqual([[], []])
  expect((await other.post(`${game}/claims`, { seat: 1, invite })).body.code).toBe('not-running')
  expect((await taker.post(`${game}/rematch`)).body.code).toBe('table-closed')

  expect((await ok(taker.put(path, { seat: 2 }))).you).toBe(2)
  await ok(keeper.put(path, { seat: 1 }))
  expect(await ok(taker.get('/me/contacts'))).toEqual({ contacts: [] })
  const inviting = await taker.post('/games', { seats: 2, invited: [keeper.id] })
  expect(inviting.body.code).toBe('not-a-contact')
  expect([await listed(keeper), await listed(keeper, 'imports')]).toEqual([[id], []])
  await ok(keeper.delete(path))
  expect([await listed(keeper), await listed(keeper, 'imports')]).toEqual([[], [id]])
  await ok(other.put(path, { seat: 0, invite }))
  await ok(other.delete(path))
  expect(await listed(other)).toEqual([])

  // A name belongs to whoever has taken its seat.
  const erased = async () => (await ok(other.get(game))).players.map(({ erased }) => !!erased)
  await ok(keeper.delete('/me'))
  expect((await erased()).slice(0, 3)).toEqual([true, true, false])
  await ok(taker.delete('/me'))
  expect(await erased()).not.toContain(false)
})

test('an unfinished import goes on online, with each in their seat and the rest shuffled', async () => {
  const [host, ...friends] = await people(server.url, SAMPLE_GAME.players.length)
  const record = { ...SAMPLE_GAME, moves: SAMPLE_GAME.moves.slice(0, 9) }
  const source = await ok(host.post('/imports', record))
  const { id, invite } = await ok(host.post(`/games/${source.id}/forks`, { move: 9, seat: 0 }))
  const path = `/games/${id}/my-seat`
  expect((await friends[0].put(path, { seat: 0, invite })).body.code).toBe('seat-taken')
  expect((await friends[0].put(path, { seat: 1 })).body.code).toBe('wrong-invite')

  const waiting = await ok(friends[0].put(path, { seat: friends.length, invite }))
  expect(waiting.players.map(({ chosen }) => chosen)).toEqual([0, friends.length])
  for (const [n, friend] of friends.entries())
    await ok(friend.put(path, { seat: friends.length - n, invite }))
  for (const [seat, player] of [host, ...friends.toReversed()].entries())
    expect(await ok(player.get(`/games/${id}`))).toMatchObject({ status: 'playing', you: seat })

  const { deck: seen } = await ok(host.get(`/games/${id}/record`))
  const { deck } = (await server.games.store.load(id)).table.play.setup
  expect(seen).toEqual(record.deck.slice(0, seen.length))
  expect(deck).not.toEqual(record.deck)
  expect(deck.toSorted()).toEqual(record.deck.toSorted())
})

test('guests get the seats that had their names, in whatever order they are added', async () => {
  const [host] = await people(server.url, 1)
  const source = await ok(host.post('/imports', { ...SAMPLE_GAME, moves: [] }))
  const names = source.players.map(({ name }) => name)
  const { id } = await ok(host.post(`/games/${source.id}/forks`, { move: 0, seat: 0 }))
  const waiting = await ok(host.post(`/games/${id}/seats`, { name: names[2] }))
  expect(waiting.players.map(({ willSit }) => willSit)).toEqual([0, 2])
  const { players } = await ok(host.post(`/games/${id}/seats`, { name: names[1] }))
  expect(players.slice(1).map(({ name }) => name)).toEqual(names.slice(1))
})
