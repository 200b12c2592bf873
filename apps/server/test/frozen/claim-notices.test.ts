import { randomUUID } from 'node:crypto'
import { expect, onTestFinished, test } from 'vitest'
import { keys } from '../../src/base/db/migrations/keys.ts'
import { withDatabase } from '../support/dump.ts'
import { applyMigrations } from '../../src/base/db/migrate.ts'
import { MIGRATIONS } from '../../src/base/db/migrations/index.ts'
import { inSession, runAll } from '../../src/base/db/session.ts'
import { freshDatabase, removeDatabase } from '../support/server.ts'

test('a stored notice of a claim that names only a seat gets its holder, or goes', async () => {
  const env = await freshDatabase()
  onTestFinished(() => removeDatabase(env))
  await withDatabase(env, async (database) => {
    const { query } = database
    const earlier = Object.keys(MIGRATIONS).filter((name) => name < '022')
    await inSession(database, (session) => applyMigrations(session, earlier))
    const holder = randomUUID()
    const games = { claimed: randomUUID(), withdrawn: randomUUID() }
    await query(`insert into users values ($1, 'Oichi', now())`, [holder])
    await query(`insert into claims values ($1, $1, $2, $2, false, now())`, [games.claimed, holder])
    for (const [key, game] of Object.entries(games))
      await query(`insert into jobs values ('deliver-push', $1, $2::text::json, now())`, [
        key,
        JSON.stringify({ since: 1, news: { kind: 'claim', game, seat: 1 } }),
      ])

    await inSession(database, (session) => runAll(session, keys))
    expect(await query('select key, payload from jobs')).toMatchObject([
      { key: 'claimed', payload: { since: 1, news: { game: games.claimed, holder } } },
    ])
  })
})
