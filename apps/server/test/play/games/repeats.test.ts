import { factionsOnOffer } from '@nobunaga/engine'
import { LIMITS } from '@nobunaga/protocol'
import { expect, test } from 'vitest'
import { ok, type Reply } from '../../support/client.ts'
import { useServer } from '../../support/server.ts'

const server = useServer()

/** How often a change, and what undoes it, can be repeated. */
async function untilRefused(
  change: (n: number) => Promise<Reply>,
  undo?: (body) => Promise<Reply>,
) {
  for (let n = 0; n < 100; n++) {
    const { status, body } = await change(n)
    if (status >= 300) return [n, status, body.code]
    if (undo) await ok(undo(body))
  }
}
const PAST_A_GAME = [LIMITS.repeatsAGame, 409, 'too-many-repeats']
const PAST_A_ROUND = [LIMITS.repeatsARound, 409, 'too-many-repeats']

const rowOf = (id: string) =>
  server.database.db.selectFrom('games').selectAll().where('id', '=', id).executeTakeFirstOrThrow()

test('seating and clearing a guest ends, keeps no name, and leaves the table to the others', async () => {
  const host = await server.signUp()
  const friend = await server.signUp()
  const { id, invite } = await ok(host.post('/games', { seats: 3 }))
  const seat = () => host.post(`/games/${id}/seats`, { name: 'Oichi' })
  expect(await untilRefused(seat, () => host.delete(`/games/${id}/seats/1`))).toEqual(PAST_A_GAME)
  expect((await rowOf(id)).guests).not.toContain('Oichi')

  await ok(friend.post(`/games/${id}/join`, { invite }))
  const { status, players } = await ok(friend.post(`/games/${id}/seats`, { name: 'Nene' }))
  expect([status, players.map(({ name }) => name)]).toEqual([
    'playing',
    expect.arrayContaining(['Nene']),
  ])
  expect((await rowOf(id)).repeats).toBeNull()
})

test('only so many accounts come and go at a table, which can still start', async () => {
  const host = await server.signUp()
  const { id } = await ok(host.post('/games', { seats: 3, listed: true }))
  let visitor = host
  const visit = async () => (visitor = await server.signUp()).post(`/games/${id}/join`, {})
  const refusal = await untilRefused(visit, () => visitor.delete(`/games/${id}/seats/1`))
  expect(refusal).toEqual([LIMITS.sitters - 1, 409, 'too-many-sitters'])
  await ok(host.post(`/games/${id}/bots`, { level: 'easy' }))
  expect((await ok(host.post(`/games/${id}/start`))).status).toBe('playing')
})

test('a seat seals only so often in a round, and afresh in the next', async () => {
  const game = await server.startGame(3)
  const { turn, version } = await game.view()
  const [player, other] = [1, 2].map((n) => game.players[(turn + n) % 3]!)
  const choices = `${game.path}/choices`
  const seal = () => player.put(choices, { version, moves: [] })
  expect(await untilRefused(seal, () => player.delete(choices))).toEqual(PAST_A_ROUND)
  await ok(other.put(choices, { version, moves: [] }))

  const { revision } = await rowOf(game.id)
  await ok(player.delete(choices))
  expect((await rowOf(game.id)).revision).toBe(revision)

  const next = await game.playUntil(({ moveCount }) => moveCount >= 3)
  await ok(player.put(choices, { version: next.version, moves: [] }))
})

test('a seat signals only so often in a round, can always clear, and starts afresh in the next', async () => {
  const game = await server.startGame(3)
  const [player] = game.players
  const signal = ({ version, board }: any, say?: string) =>
    player.put(`${game.path}/signals`, {
      version,
      signals: say ? [{ faction: factionsOnOffer(board)[0], say }] : [],
    })
  const view = await game.view()
  expect(await untilRefused((n) => signal(view, n % 2 ? 'want' : 'keep'))).toEqual(PAST_A_ROUND)
  expect((await ok(signal(view))).players[0].signals).toBeUndefined()
  await ok(signal(await game.playUntil(({ moveCount }) => moveCount >= 3), 'want'))
})

test('a game at its bounds is played to its end, by those who take their seats back too', async () => {
  const game = await server.startGame(3)
  const { path, players } = game
  const [away, , other] = players
  const toCancel = () => away.post(`${path}/cancel`)
  expect(await untilRefused(toCancel, () => away.delete(`${path}/cancel`))).toEqual(PAST_A_GAME)
  const handOver = () => away.post(`${path}/stand-in`, { seat: 0 })
  for (let n = 0; n < LIMITS.repeatsAGame; n++) {
    await ok(handOver())
    expect((await ok(away.post(`${path}/return`))).players[0].away).toBeUndefined()
  }
  await server.restart()
  expect((await handOver()).body.code).toBe('too-many-repeats')

  await server.pass(0)
  expect((await game.finish()).status).toBe('finished')

  const rematch = () => away.post(`${path}/rematch`)
  expect(await untilRefused(rematch, ({ id }) => away.post(`/games/${id}/cancel`))).toEqual(
    PAST_A_GAME,
  )
  const { id } = await ok(other.post(`${path}/rematch`))
  expect((await ok(rematch())).id).toBe(id)
})

test('a player approves only so many keys in a game', async () => {
  const { path, players } = await server.startGame(2)
  const { invite } = await ok(players[0]!.get(path))
  const approve = async () => {
    const claimant = await server.signUp()
    const { id } = await ok(claimant.post(`${path}/claims`, { seat: 0, invite }))
    return players[1]!.post(`${path}/claims/${id}/approval`)
  }
  expect(await untilRefused(approve)).toEqual(PAST_A_GAME)
})

test('a stored table that is far past the bounds opens, and is played', async () => {
  const host = await server.signUp()
  const friend = await server.signUp()
  const { id, invite } = await ok(host.post('/games', { seats: 2 }))
  const events = Array.from({ length: 1300 }, (_, guest) => [
    { type: 'seated', user: host.id, guest },
    { type: 'unseated', seat: 1 },
  ]).flat()
  await server.games.execute(id, () => ({ events }))
  await server.database.query('update games set guests = $2::text::json where id = $1', [
    id,
    JSON.stringify(Array(1300).fill('Oichi')),
  ])
  await server.restart()
  expect((await ok(friend.post(`/games/${id}/join`, { invite }))).status).toBe('playing')
  expect((await rowOf(id)).guests).not.toContain('Oichi')
})
