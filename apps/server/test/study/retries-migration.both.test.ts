import { expect, onTestFinished, test } from 'vitest'
import { applyMigrations, migrate } from '../../src/base/db/migrate.ts'
import { MIGRATIONS } from '../../src/base/db/migrations/index.ts'
import { inSession } from '../../src/base/db/session.ts'
import { withDatabase } from '../support/dump.ts'
import { freshDatabase, removeDatabase } from '../support/server.ts'

const USER = '00000000-0000-4000-8000-000000000001'
const KEPT = '00000000-0000-4000-8000-000000000002'
const ONLY_JUDGED = '00000000-0000-4000-8000-000000000003'

test('an upgrade keeps each retry, and plans the performances that an old review lacks', async () => {
  const env = await freshDatabase()
  onTestFinished(() => removeDatabase(env))
  await withDatabase(env, async (database) => {
    const { query } = database
    const earlier = Object.keys(MIGRATIONS).filter((name) => name < '030')
    await inSession(database, (session) => applyMigrations(session, earlier))
    await query(`insert into users (id, name, created_at) values ('${USER}', 'Oichi', now())`)
    await query(`insert into judgements (game_id, judge, n, facts)
      values ('${KEPT}', 1, 0, '{}'), ('${ONLY_JUDGED}', 1, 0, '{}')`)
    await query(`insert into performances
      values ('${KEPT}', '${USER}', 1, 0, now(), false, false, '{}')`)
    await query(`insert into mistakes select '${KEPT}', '${USER}', move, 'cards', 0.2, '{}', finds, day
      from (values (5, null, null), (6, 0, 20000), (7, 3, null)) as tried (move, finds, day)`)

    await migrate(database)
    expect(await query('select from mistakes')).toHaveLength(3)
    const key = { game_id: KEPT, user_id: USER }
    expect(await query('select * from retries order by move')).toEqual([
      { ...key, move: 6, finds: 0, due_day: 20000 },
      { ...key, move: 7, finds: 3, due_day: null },
    ])
    expect(await query(`select key from jobs where kind = 'performance'`)).toEqual([
      { key: ONLY_JUDGED },
    ])
  })
})

test('the third judge keeps every mistake and retry of the second, and says which are unsure', async () => {
  const env = await freshDatabase()
  onTestFinished(() => removeDatabase(env))
  await withDatabase(env, async (database) => {
    const { query } = database
    const earlier = Object.keys(MIGRATIONS).filter((name) => name < '032')
    await inSession(database, (session) => applyMigrations(session, earlier))
    await query(`insert into users (id, name, created_at) values ('${USER}', 'Oichi', now())`)
    await query(`insert into performances
      values ('${KEPT}', '${USER}', 2, 0, now(), false, false, '{}')`)
    const [instead, other, played] = [0, 1, 2].map((column) => ({ type: 'take-pair', column }))
    for (const [move, error] of [0.04, 0.05].entries()) {
      const moves = [
        { move: instead, error: 0.03 },
        { move: other, error: 0.3 },
        { move: played, error },
      ]
      const facts = JSON.stringify({ moves, swing: { instead, played } })
      await query(
        `insert into mistakes values ('${KEPT}', '${USER}', ${move}, 'cards', 0.2, '${facts}')`,
      )
      await query(`insert into retries (game_id, user_id, move, finds, due_day)
        values ('${KEPT}', '${USER}', ${move}, 1, 20000)`)
    }

    await migrate(database)
    expect(await query('select move, facts from mistakes order by move')).toMatchObject([
      { move: 0, facts: { swing: { instead, played, error: 0.05, unsure: false } } },
      { move: 1, facts: { swing: { error: 0.0583, unsure: true } } },
    ])
    expect(await query('select from retries')).toHaveLength(2)
  })
})
