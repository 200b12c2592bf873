import { expect, onTestFinished, test, vi } from 'vitest'
import { migrate } from '../../../src/base/db/migrate.ts'
import { openPostgres } from '../../../src/base/db/postgres.ts'
import { oldestJobs } from '../../../src/program/hosting/metrics.ts'
import { freshDatabase, startServer } from '../../support/server.ts'

async function open() {
  const database = await openPostgres((await freshDatabase()).DATABASE_URL!)
  onTestFinished(() => database.close())
  await migrate(database)
  return database
}

test('no statement is compiled, however costly it looks', async () => {
  expect(await (await open()).query('show jit')).toEqual([{ jit: 'off' }])
})

test('the planner expects 50 events of a game, whatever its sample suggests', async () => {
  const database = await open()
  await database.query(`
    insert into events (game_id, at, version, schema, type, data)
    select md5((n % 2)::text)::uuid, now(), n, 1, 'hinted', '{}' from generate_series(1, 5000) as n`)
  await database.query('analyze events')
  const [line] = await database.query(
    'explain select * from events where game_id = (select gen_random_uuid())',
  )
  expect(line['QUERY PLAN']).toContain('rows=50 ')
})

test('the walk along the jobs’ index finds the oldest of each kind', async () => {
  const database = await open()
  await database.query(`
    insert into jobs (kind, key, payload, due_at)
    select 'kind ' || n % 3, n, '{}', to_timestamp(n) from generate_series(9, 1, -1) as n`)
  expect(await oldestJobs(database.db)).toEqual(
    [3, 1, 2].map((seconds, n) => ({ kind: `kind ${n}`, due_at: new Date(seconds * 1000) })),
  )
})

test('no statement parses a list of ids again for each row that it scans', async () => {
  const server = await startServer(await freshDatabase())
  onTestFinished(() => server.stop())
  const query = vi.spyOn(server.database, 'query')
  const built = vi.spyOn(server.database.db.getExecutor(), 'executeQuery')
  const game = await server.startGame(2)
  await server.games.store.revisions([game.id])
  await server.signIns.stillValid([game.id])
  await server.pass(0)

  const compiled = built.mock.calls.map(([{ sql, parameters }]) => [sql, parameters])
  const lists = new Map([...query.mock.calls, ...compiled].filter(([text]) => text.includes('[]')))
  expect(lists.size).toBeGreaterThanOrEqual(5)
  for (const [text, parameters] of lists) {
    const plan = await server.database.query(`explain ${text}`, parameters)
    expect(plan.map((line) => line['QUERY PLAN']).join('\n')).not.toMatch(/(ANY|ALL) .*\[\]/)
  }
})
