import { replay, resultOf } from '@nobunaga/engine'
import { expect, test } from 'vitest'
import { ok } from '../../support/client.ts'
import { useServer } from '../../support/server.ts'

const server = useServer()

test('three taps at once store one move', async () => {
  const game = await server.startGame(4)
  const { player, view } = await game.turn()
  const send = () =>
    player.post(`${game.path}/moves`, { version: view.version, move: view.legalMoves[0] })
  const taps = await Promise.all([send(), send(), send()])
  expect(taps.map(({ status, body }) => [status, body.moveCount])).toEqual(Array(3).fill([200, 1]))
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

test('a refusal is a problem document, and the sign-in is checked first', async () => {
  const game = await server.startGame(2)
  const { player, view } = await game.turn()
  const tries = [
    [server.nobody, 999, 401, 'not-signed-in'],
    [await server.signUp(), 999, 403, 'not-seated'],
    [player, 999, 409, 'old-version'],
    [player, view.version, 422, 'illegal-move'],
  ] as const
  for (const [who, version, status, code] of tries) {
    const reply = await who.post(`${game.path}/moves`, { version, move: { type: 'take-leader' } })
    expect(reply).toMatchObject({ status, body: { status, code } })
    expect(reply.headers.get('content-type')).toContain('application/problem+json')
  }
  expect((await game.view()).version).toBe(view.version)
})

test('a spectator is sent no hand, no invite and no undrawn card', async () => {
  const game = await server.startGame(3)
  expect(JSON.stringify(await ok(server.nobody.get(game.path)))).not.toMatch(/"(hand|invite|deck)"/)
  expect((await game.record()).deck).toHaveLength(6)
})

test('each position is the view as it was', async () => {
  const game = await server.startGame(3)
  const seen = [await game.view()]
  while (seen.at(-1).status === 'playing') seen.push(await game.move().then(() => game.view()))
  const position = (n: number) => game.players[0]!.get(`${game.path}/positions/${n}`)
  for (const view of seen) expect((await position(view.moveCount)).body).toEqual(view)
  expect((await position(seen.at(-1).moveCount + 1)).status).toBe(404)
})

test('a game goes on after a restart, from its events alone', async () => {
  const game = await server.startGame(3)
  await game.playUntil(({ board }) => board.phase === 'battle')
  const before = await game.view()
  await server.restart()
  expect(await game.view()).toEqual(before)
  const { status, result } = await game.finish()
  expect(status).toBe('finished')
  expect(resultOf(replay(await game.record()).steps.at(-1)!.game)).toEqual(result)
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
