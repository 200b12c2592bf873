import { expect, onTestFinished, test } from 'vitest'
import { applyMigrations } from '../../src/base/db/migrate.ts'
import { MIGRATIONS } from '../../src/base/db/migrations/index.ts'
import { inSession } from '../../src/base/db/session.ts'
import { withDatabase } from '../support/dump.ts'
import { freshDatabase, removeDatabase } from '../support/server.ts'

test('what each seat has been told is kept, and only this judge’s findings', async () => {
  const env = await freshDatabase()
  onTestFinished(() => removeDatabase(env))
  await withDatabase(env, async (database) => {
    const released = Object.keys(MIGRATIONS).filter((name) => name < '022')
    await inSession(database, (session) => applyMigrations(session, released))
    const id = (n: number) => `'00000000-0000-4000-8000-00000000000${n}'`
    await database.query(`insert into notice_stages values
      (${id(1)}, 4, '{"1":7}'), (${id(2)}, -1, '{"0":2}'), (${id(3)}, -1, null)`)
    await database.query(
      `insert into judgements values (${id(1)}, 1, 0, '{}'), (${id(1)}, 2, 0, '{}'), (${id(1)}, 3, 0, '{}')`,
    )
    await inSession(database, (session) => applyMigrations(session))

    expect(await database.query('select seat_stages from notice_stages order by game_id')).toEqual([
      { seat_stages: { 0: 4, 1: 7, 2: 4, 3: 4, 4: 4 } },
      { seat_stages: { 0: 2 } },
      { seat_stages: null },
    ])
    expect(await database.query('select judge from judgements')).toEqual([{ judge: 3 }])
  })
})
