import { randomUUID } from 'node:crypto'
import { expect, test } from 'vitest'
import { acrossMigration } from './across-migration.ts'

test('a stored notice of a claim that names only a seat gets its holder, or goes', async () => {
  const holder = randomUUID()
  const games = { claimed: randomUUID(), withdrawn: randomUUID() }
  const query = await acrossMigration('022-keys', async (query) => {
    await query(`insert into users values ($1, 'Oichi', now())`, [holder])
    await query(`insert into claims values ($1, $1, $2, $2, false, now())`, [games.claimed, holder])
    for (const [key, game] of Object.entries(games))
      await query(`insert into jobs values ('deliver-push', $1, $2::text::json, now())`, [
        key,
        JSON.stringify({ since: 1, news: { kind: 'claim', game, seat: 1 } }),
      ])
  })
  expect(await query('select key, payload from jobs')).toMatchObject([
    { key: 'claimed', payload: { since: 1, news: { game: games.claimed, holder } } },
  ])
})
