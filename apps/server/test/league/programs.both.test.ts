import { expect, test } from 'vitest'
import { ok, type Client } from '../support/client.ts'
import { useServer } from '../support/server.ts'

const server = useServer()

async function program(name = 'Karakuri') {
  const client = await server.signUp(name)
  await ok(client.put('/me/program'))
  return client
}

function table(later = 10_000) {
  server.clock.advance(later)
  return ok(server.nobody.get('/programs'))
}

async function rowOf({ id }: Client, later?: number) {
  const { ranked, unranked } = await table(later)
  return [...ranked, ...unranked].find(({ user }) => user?.id === id)
}

/** Rows as trials leave them, oldest first, as playing hundreds would take too long. */
function withTrials({ id }: Client, outcomes: (string | null)[]) {
  return server.database.query(
    `insert into players (game_id, user_id, standing, size, outcome, trial_at)
     select gen_random_uuid(), $1, 'finished', 3, outcome, now() - (1000 - n) * interval '1 minute'
     from json_array_elements_text($2::text::json) with ordinality as trial (outcome, n)`,
    [id, JSON.stringify(outcomes)],
  )
}
const times = (n: number, outcome: string | null) => Array(n).fill(outcome)

test('the mark shows at tables that were there before it, and their games do not count', async () => {
  const { id, players } = await server.startGame(2)
  const socket = await players[1]!.socket()
  await socket.watch(id)
  expect((await players[0]!.post('/me/trials')).body.code).toBe('not-a-program')
  await ok(players[0]!.put('/me/program'))
  const view = await socket.view(({ players }) => players[0].program)
  expect(view.players[1].program).toBeUndefined()
  await ok(players[0]!.post('/games', { seats: 3, bots: ['normal', 'normal'] }))
  expect(await rowOf(players[0]!)).toBeUndefined()
})

test('a trial has our terms and no help, and is a loss while unfinished or cancelled', async () => {
  const me = await program()
  const { id, you, rules, players } = await ok(me.post('/me/trials', { rules: { headStart: 9 } }))
  expect(rules).toMatchObject({ victory: 'top-general', headStart: 0 })
  expect(players.flatMap(({ bot }) => bot ?? [])).toEqual(['normal', 'normal'])
  await server.pass(0)
  const path = `/games/${id}`
  const { version, moveCount } = await ok(me.get(path))
  const refused = [
    await me.post(`${path}/hints`),
    await me.post(`${path}/takeback`, { version }),
    await me.post(`${path}/stand-in`, { seat: you }),
    await me.put(`${path}/choices`, { version, moves: [], standIn: 'round' }),
    await me.post(`${path}/forks`, { move: 0, sameDeck: true }),
  ]
  expect(refused.map(({ body }) => body.code)).toEqual([...times(4, 'deal-unaided'), 'not-over'])

  await ok(me.put('/me/away', { until: new Date(server.clock.now() + 86_400_000), standIn: true }))
  await server.pass(3600_000)
  expect(await ok(me.get(path))).toMatchObject({ moveCount })

  await ok(me.post('/me/trials'))
  expect((await ok(me.post(`${path}/cancel`))).status).toBe('cancelled')
  expect(await rowOf(me)).toMatchObject({ games: 2, won: 0 })
})

test('programs are ranked by their latest 200 trials, among our levels', async () => {
  const faded = await program('Faded')
  const best = await program('Best')
  const lucky = await program('Lucky')
  await withTrials(faded, [...times(90, 'won'), ...times(100, 'lost'), ...times(60, null)])
  await withTrials(best, [...times(20, 'nobunaga'), ...times(180, 'won')])
  await withTrials(lucky, times(5, 'won'))
  const { ranked, unranked } = await table()
  expect(ranked.map(({ user, level, rank }) => level ?? `${rank}. ${user.name}`)).toEqual([
    '1. Best',
    'strong',
    'normal',
    '2. Faded',
    'easy',
  ])
  expect(ranked[3]).toMatchObject({
    games: 200,
    won: 40,
    rate: { value: 0.2, low: expect.closeTo(0.1505, 3), high: expect.closeTo(0.2609, 3) },
  })
  expect(unranked[0]).toMatchObject({ user: { name: 'Lucky' }, games: 5, won: 5 })

  await ok(best.delete('/me'))
  await server.pass(0)
  expect(await rowOf(best, 0)).toBeUndefined()
  expect(await rowOf(faded, 0)).toMatchObject({ rank: 1 })
})

test('those who ask for the table within ten seconds share one count', async () => {
  const me = await program()
  await withTrials(me, ['won'])
  await table()
  await withTrials(me, ['won'])
  await ok(me.patch('/me', { name: 'Renamed' }))
  expect(await rowOf(me, 0)).toMatchObject({ games: 1, user: { name: 'Renamed' } })
  expect(await rowOf(me)).toMatchObject({ games: 2 })
})
