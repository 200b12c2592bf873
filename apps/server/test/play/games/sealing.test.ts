import { expect, test } from 'vitest'
import { ok } from '../../support/client.ts'
import { useServer } from '../../support/server.ts'
import type { TestGame } from '../../support/table.ts'

const server = useServer()

async function seal(game: TestGame, seat: number, moves: unknown[], more = {}) {
  const { version } = await game.view(seat)
  return game.players[seat]!.put(`${game.path}/choices`, { version, moves, ...more })
}

/** At the first round of the first preparation. `order` has the seats as they pick. */
async function firstRound(
  size: number,
  options = {},
): Promise<{ game: TestGame; order: number[] }> {
  const game = await server.startGame(size, options)
  const { turn, board, moveCount } = await game.playUntil(
    ({ board }) => board.phase === 'preparation',
  )
  if (moveCount > size || new Set(board.market).size < size) return firstRound(size, options)
  return { game, order: game.players.map((_, n) => (turn + n) % size) }
}

test('a whole game is played from sealed lists, each move the first that fitted', async () => {
  const game = await server.startGame(4, { pace: 'rounds' })
  for (let view = await game.view(); view.status === 'playing'; view = await game.view()) {
    const seat = view.waitingFor.find((seat: number) => seat !== view.turn) ?? view.turn
    await ok(seal(game, seat, (await game.view(seat)).candidates))
  }
  const { moves } = await game.record()
  const chosen = moves.flatMap((move: any, n: number) =>
    move.cause === 'forced' ? [] : { n, move },
  )
  for (const { move } of chosen) expect(move).toMatchObject({ cause: 'order', sealed: true })

  const { lists } = await ok(game.players[1]!.get(`${game.path}/choices`))
  const own = chosen.filter(({ move }: any) => move.seat === 1)
  expect(lists.map(({ move }: any) => move)).toEqual(own.map(({ n }: any) => n + 1))
  for (const list of lists)
    expect(list.moves.map((move: any) => move.faction)).toContain(moves[list.move - 1].faction)

  const imported = await ok(game.players[0]!.post('/imports', await game.record()))
  expect((await ok(server.nobody.get(`/games/${imported.id}/record`))).moves).toEqual(moves)
})

test('others see that a list is sealed, never what, and a move for an earlier version stays good', async () => {
  const { game, order } = await firstRound(3)
  const [first, , last] = order as [number, number, number]
  const before = await game.view(first)
  const { candidates } = await game.view(last)
  const socket = await game.players[first]!.socket()
  await socket.watch(game.id, 0)

  const own = await ok(seal(game, last, candidates.toReversed()))
  expect(own).toMatchObject({ version: before.version + 1, choices: candidates.toReversed() })
  const players = before.players.with(last, { ...before.players[last], sealed: true })
  expect(await socket.view()).toEqual({ ...before, version: own.version, players })
  expect((await ok(server.nobody.get(game.path))).choices).toEqual([])

  const move = { version: before.version, move: before.legalMoves[0] }
  await ok(game.players[first]!.post(`${game.path}/moves`, move))
})

test('a list is withdrawn', async () => {
  const game = await server.startGame(3)
  const seat = ((await game.view()).turn + 1) % 3
  const { candidates } = await game.view(seat)
  expect((await ok(seal(game, seat, candidates))).choices).toEqual(candidates)
  expect((await ok(game.players[seat]!.delete(`${game.path}/choices`))).choices).toEqual([])
})

test('the stand-in is set to work by a list that asks for it', async () => {
  const game = await server.startGame(2, { pace: 'rounds', moveSeconds: 86_400 })
  for (const seat of [0, 1]) await ok(seal(game, seat, [], { standIn: 'battle' }))
  await server.pass(0)
  expect(await game.view()).toMatchObject({ board: { phase: 'battle', campaign: 1 } })
})
