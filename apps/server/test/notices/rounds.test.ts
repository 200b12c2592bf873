import { expect, test } from 'vitest'
import { ok } from '../support/client.ts'
import { DELAY, HOUR, useServerAndReceiver } from './setting.ts'

const { server, hookUp } = await useServerAndReceiver()

/** The opening of four. `order` has the seats as they pick, and the last has no choice. */
async function opening(moveSeconds?: number) {
  const game = await server.startGame(4, { pace: 'rounds', moveSeconds })
  const hooks = await Promise.all(game.players.map((player) => hookUp(player)))
  const { turn, version } = await game.view()
  const order = [0, 1, 2, 3].map((n) => (turn + 4 - n) % 4) as [number, number, number, number]
  const seal = (seat: number, ...columns: number[]) => {
    const moves = columns.map((column) => ({ type: 'take-pair', column }))
    return ok(game.players[seat]!.put(`${game.path}/choices`, { version, moves }))
  }
  const told = () => order.map((seat) => hooks[seat]!.kinds().join(' '))
  const causes = async () => (await game.record()).moves.map(({ cause }: any) => cause)
  const inboxes = () =>
    Promise.all(
      order.map(async (seat) => (await ok(game.players[seat]!.get('/me/games?turn=mine'))).waiting),
    )
  return { game, hooks, order, seal, told, causes, inboxes }
}

test('everyone with a choice is asked once as the round begins, and again only if nothing fits', async () => {
  const { game, hooks, order, seal, told, inboxes } = await opening()
  expect((await game.view()).waitingFor).toEqual(order.slice(0, 3).sort())
  expect(await inboxes()).toEqual([1, 1, 1, 0])
  await server.pass(DELAY)
  expect(told()).toEqual(['turn', 'turn', 'turn', 'start'])
  expect(hooks[order[2]]!.notices()[0].text).toMatch(
    /^Your choice is awaited .*\n.*\nSeal your list of pairs: (.+ \+ .+){4}\.$/,
  )

  await seal(order[2], 0)
  expect(await inboxes()).toEqual([1, 1, 0, 0])
  await game.move()
  await server.pass(DELAY)
  expect(told()).toEqual(['turn', 'turn', 'turn', 'start'])
  await game.move()
  await server.pass(DELAY)
  expect(told()).toEqual(['turn', 'turn', 'turn turn', 'start'])
  expect(await inboxes()).toEqual([0, 0, 1, 0])
})

test('one clock runs for the round, and a late turn still has a minute', async () => {
  const { game, order, seal, told, causes } = await opening(24 * 3600)
  const { deadline } = await game.view()
  await server.pass(DELAY)
  await seal(order[2], 0, 1, 2, 3)
  await server.pass(19 * HOUR)
  expect(told()).toEqual(['turn deadline', 'turn deadline', 'turn', 'start'])
  expect(await game.view()).toMatchObject({ deadline, roundDeadline: deadline })

  await server.pass(5 * HOUR)
  expect(await causes()).toEqual(['clock'])
  await server.pass(30_000)
  expect(await causes()).toEqual(['clock'])
  await server.pass(30_000)
  expect((await causes()).slice(0, 4)).toEqual(['clock', 'clock', 'order', 'forced'])
})

test('a turn that a list does not cover has a clock of its own, until the list is withdrawn', async () => {
  const { game, order, seal, causes } = await opening(24 * 3600)
  await seal(order[1])
  await server.pass(20 * HOUR)
  const { deadline, roundDeadline } = await game.move()
  expect((Date.parse(deadline) - Date.parse(roundDeadline)) / HOUR).toBeCloseTo(20, 1)
  await server.pass(10 * HOUR)
  expect(await causes()).toEqual([undefined])

  await ok(game.players[order[1]]!.delete(`${game.path}/choices`))
  await server.pass(0)
  expect(await causes()).toEqual([undefined, 'clock'])
})
