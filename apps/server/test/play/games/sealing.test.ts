import { expect, test } from 'vitest'
import { ok } from '../../support/client.ts'
import { passSeat } from '../../support/keys.ts'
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

test('a list can be sent again, changed and withdrawn, and nothing unlisted is played', async () => {
  const { game, order } = await firstRound(3, { pace: 'rounds' })
  const second = order[1]!
  const { candidates } = await game.view(second)
  const { version } = await ok(seal(game, second, [candidates[0]]))
  expect((await ok(seal(game, second, [candidates[0]]))).version).toBe(version)
  expect((await ok(seal(game, second, [candidates[1]]))).choices).toEqual([candidates[1]])
  expect((await game.view()).waitingFor).not.toContain(second)

  for (let again = 0; again < 2; again++)
    expect(await ok(game.players[second]!.delete(`${game.path}/choices`))).toMatchObject({
      version: version + 2,
      choices: [],
      waitingFor: [0, 1, 2],
    })
  await ok(seal(game, second, []))
  expect(await game.move()).toMatchObject({ turn: second })
})

test('a card that went while a list was being made is passed over', async () => {
  const { game, order } = await firstRound(3)
  const last = order[2]!
  const { version, candidates, board } = await game.view(last)
  const single = ({ faction }: any) =>
    board.market.filter((card: any) => card === faction).length === 1
  const gone = candidates.find(single)
  await game.move(() => gone)
  const moves = [gone, { type: 'take-leader' }]
  await ok(game.players[last]!.put(`${game.path}/choices`, { version, moves }))
  await game.move()
  expect((await game.record()).moves[5]).toMatchObject({ type: 'take-leader', sealed: true })
})

test('a list is refused for a round that is over, with no turn left, or with a stray move', async () => {
  const { game, order } = await firstRound(3)
  const [first, second] = order as [number, number]
  const { version } = await game.view()
  const refusal = async (seat: number, moves: unknown[], more = {}) => {
    const { status, body } = await seal(game, seat, moves, more)
    return `${status} ${body.code}`
  }
  expect(await refusal(first, [{ type: 'take-leader' }])).toBe('422 illegal-move')
  expect(await refusal(second, [{ type: 'attack', faction: 'mori' }])).toBe('422 illegal-move')
  expect(await refusal(second, [], { version: version + 1 })).toBe('409 old-version')
  await game.move()
  expect(await refusal(first, [])).toBe('409 no-turn-left')
  await game.playUntil(({ board }) => board.round === 2)
  expect(await refusal(second, [], { version })).toBe('409 old-version')
})

test('the stand-in picks until the battle when asked to, and leaves the attacks', async () => {
  const game = await server.startGame(2, { pace: 'rounds', moveSeconds: 86_400 })
  for (const seat of [0, 1]) await ok(seal(game, seat, [], { standIn: 'battle' }))
  await server.pass(0)
  const view = await game.view()
  expect(view).toMatchObject({ board: { phase: 'battle', campaign: 1 } })
  expect(view.standIn).toBeUndefined()
  expect(view.players.map(({ away, misses }: any) => away ?? misses)).toEqual([
    undefined,
    undefined,
  ])
  const picks = (await game.record()).moves.filter(({ cause }: any) => cause !== 'forced')
  for (const move of picks) expect(move).toMatchObject({ cause: 'order', standIn: true })
  expect(picks.map(({ type }: any) => type)).not.toContain('attack')
  expect((await seal(game, view.turn, [], { standIn: 'round' })).status).toBe(422)
})

test('a list stayed behind when an earlier release passed its seat on', async () => {
  const { game, order } = await firstRound(3)
  const seat = order[2]!
  const { candidates } = await game.view(seat)
  await ok(seal(game, seat, candidates))
  const back = await server.signUp()
  await passSeat(server, game.id, game.players[seat]!.id!, back.id!)
  expect(await ok(back.get(game.path))).toMatchObject({ you: seat, choices: [] })
})
