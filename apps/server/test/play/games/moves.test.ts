import { replay, resultOf } from '@nobunaga/engine'
import { expect, test } from 'vitest'
import { ok } from '../../support/client.ts'
import { useServer } from '../../support/server.ts'

const server = useServer()

test.each([2, 3, 4, 5])(
  '%i people play to the end, and the record gives the same result',
  async (size) => {
    const game = await server.startGame(size)
    const view = await game.finish()
    expect(view).toMatchObject({ status: 'finished', turn: null, legalMoves: [] })

    const record = await game.record()
    const { steps, failure } = replay(record)
    expect(failure).toBeNull()
    expect(resultOf(steps.at(-1)!.game)).toEqual(view.result)
    expect(record.deck).toHaveLength(size === 2 ? 48 : 60)
    expect(record.moves).toHaveLength(view.moveCount)
    expect(Object.keys(record.rules).sort()).toEqual([
      'cards',
      'hands',
      'headStart',
      'secondPreparation',
      'victory',
    ])
  },
)

test('no one is ever asked for a forced move', async () => {
  const game = await server.startGame(3)
  for (let view = await game.view(); view.status === 'playing'; view = await game.move())
    expect((await game.turn()).view.legalMoves.length).toBeGreaterThan(1)
  const { moves } = await game.record()
  // The last to take a column has no choice, and it is stored with the move before.
  expect(moves[2]).toMatchObject({ type: 'take-pair', cause: 'forced', at: moves[1].at })
})

test('a retry stores nothing, however late it comes', async () => {
  const game = await server.startGame(4)
  const { player, view } = await game.turn()
  const send = () =>
    player.post(`${game.path}/moves`, { version: view.version, move: view.legalMoves[0] })
  const taps = await Promise.all([send(), send(), send()])
  expect(taps.map(({ status, body }) => [status, body.moveCount])).toEqual(Array(3).fill([200, 1]))

  const last = await game.finish()
  expect(await send()).toMatchObject({ status: 200, body: { version: last.version } })
})

test('a client that prefers no reply gets none, but still hears of a refusal', async () => {
  const game = await server.startGame(4)
  const { player, view } = await game.turn()
  const send = (move: object) =>
    player.request(
      'POST',
      `${game.path}/moves`,
      { version: view.version, move },
      { prefer: 'return=minimal' },
    )
  expect(await send(view.legalMoves[0])).toMatchObject({ status: 204, body: '' })
  expect((await game.view()).moveCount).toBe(1)
  expect((await send(view.legalMoves[1])).body.code).toBe('old-version')
})

test('of two different moves for one version, one is stored', async () => {
  const game = await server.startGame(4)
  const { player, view } = await game.turn()
  const replies = await Promise.all(
    view.legalMoves.map((move: object) =>
      player.post(`${game.path}/moves`, { version: view.version, move }),
    ),
  )
  expect(replies.map((reply) => reply.status).sort()).toEqual([200, 409, 409, 409])
  expect((await game.view()).moveCount).toBe(1)
})

test('a move that was forced is not its player’s to retry', async () => {
  const game = await server.startGame(3)
  await game.move()
  const after = await game.move()
  const { seat, type, column } = (await game.record()).moves[2]
  const again = { version: after.version - 1, move: { type, column } }
  expect((await game.players[seat]!.post(`${game.path}/moves`, again)).status).toBe(409)
})

test('refusals come in order: sign-in, seat, version, then the move itself', async () => {
  const game = await server.startGame(2)
  const { seat, player, view } = await game.turn()
  const { version, legalMoves } = view
  const illegal = { type: 'take-leader' }
  const tries = [
    [server.nobody, 999, illegal, 401, 'not-signed-in'],
    [await server.signUp(), 999, illegal, 403, 'not-seated'],
    [player, 999, illegal, 409, 'old-version'],
    [player, version - 1, legalMoves[0], 409, 'old-version'],
    [player, version, illegal, 422, 'illegal-move'],
    [game.players[1 - seat]!, version, legalMoves[0], 422, 'not-your-turn'],
  ] as const
  for (const [who, version, move, status, code] of tries) {
    const reply = await who.post(`${game.path}/moves`, { version, move })
    expect(reply).toMatchObject({ status, body: { status, code } })
    expect(reply.headers.get('content-type')).toContain('application/problem+json')
  }
  expect((await game.view()).version).toBe(version)
})

test('an event that is no move does not make a version old', async () => {
  const game = await server.startGame(2)
  const { seat, player, view } = await game.turn()
  const voted = await ok(game.players[1 - seat]!.post(`${game.path}/cancel`))
  expect(voted.version).toBe(view.version + 1)
  const move = { version: view.version, move: view.legalMoves[0] }
  expect((await player.post(`${game.path}/moves`, move)).status).toBe(200)
})

test('each position is the view as it was', async () => {
  const game = await server.startGame(3)
  const seen = [await game.view()]
  while (seen.at(-1).status === 'playing') seen.push(await game.move().then(() => game.view()))
  const position = (n: number) => game.players[0]!.get(`${game.path}/positions/${n}`)
  for (const view of seen) expect((await position(view.moveCount)).body).toEqual(view)
  expect((await position(seen.at(-1).moveCount + 1)).status).toBe(404)
})

test('a running game shows no undrawn card, and no other hand', async () => {
  const game = await server.startGame(3)
  expect((await game.record()).deck).toHaveLength(6)
  const view = await game.playUntil(({ board }) => board.round === 2)
  expect((await game.record()).deck).toHaveLength(6 + 2 * 4)
  const handsShown = ({ board }: any) => board.players.map((player: object) => 'hand' in player)
  expect(handsShown(view)).toEqual([0, 1, 2].map((seat) => seat === view.you))

  const watched = await ok(server.nobody.get(game.path))
  expect(handsShown(watched)).toEqual([false, false, false])
  expect(watched).not.toHaveProperty('invite')
  expect(JSON.stringify(watched)).not.toContain('deck')
})

test('a game goes on after a restart, from its events alone', async () => {
  const game = await server.startGame(3)
  await game.playUntil(({ board }) => board.phase === 'battle')
  const before = await game.view()
  await server.restart()
  expect(await game.view()).toEqual(before)
  expect((await game.finish()).status).toBe('finished')
})

test('a game with an event of a later release is refused, not misread', async () => {
  const game = await server.startGame(2)
  const { player, view } = await game.turn()
  await server.database.query(`insert into events values ($1, now(), $2, 2, 'hinted', '{}')`, [
    game.id,
    view.version + 1,
  ])
  await server.database.query('update games set revision = revision + 1 where id = $1', [game.id])
  const reply = await player.post(`${game.path}/moves`, {
    version: view.version,
    move: view.legalMoves[0],
  })
  expect(reply.body.code).toBe('newer-game')
})
