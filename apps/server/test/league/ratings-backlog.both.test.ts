import { expect, test } from 'vitest'
import { rateAnew } from '../../src/league/ratings/rate.ts'
import { checkRatings } from '../../src/league/ratings/verify.ts'
import { formGroup, playOut } from '../support/season.ts'
import { useServer } from '../support/server.ts'

const server = useServer()

const GAMES = 300

/** A new group's game, and copies of it that ended a millisecond apart, all still to be rated. */
async function endedTogether(copies: number) {
  const { id: group, members } = await formGroup(server.url, 2)
  const { id } = await server.startGame(members, { group })
  await playOut(server, members, id)
  const copy = `'game_id', md5('${id}' || n)::uuid, 'id', md5('${id}' || n)::uuid,
    'ended_at', (to_jsonb(model) ->> 'ended_at')::timestamptz + n * interval '1 ms'`
  for (const [table, key] of Object.entries({ games: 'id', events: 'game_id', players: 'game_id' }))
    await server.database.query(
      `insert into ${table}
       select copy.* from ${table} as model, generate_series(1, ${copies}) as n,
         jsonb_populate_record(model, jsonb_build_object(${copy})) as copy
       where model.${key} = '${id}'`,
    )
  return group
}

test('games that end together are rated once each, and another group does not wait for them', async () => {
  const { query } = server.database
  const busy = await endedTogether(GAMES - 1)
  const quiet = await endedTogether(0)
  await query('delete from ratings')
  // Counts every row that is ever written, kept or not.
  await query('alter table ratings add written serial')
  await query(
    `insert into jobs (kind, key, payload, due_at, owner)
     select 'rating', id, '{}', ended_at - interval '1 hour' * (1 + (group_id = $1)::int), group_id
     from games`,
    [busy],
  )
  await server.pass(0)

  const [rows] = await query<any>(
    `select count(*)::int as kept, max(written) as written,
       max(written) filter (where group_id = $1) as "untilQuiet"
     from ratings`,
    [quiet],
  )
  expect(rows).toMatchObject({ kept: 2 * (GAMES + 1), written: 2 * (GAMES + 1) })
  expect(rows.untilQuiet).toBeLessThan(GAMES)
  expect(await checkRatings(server.database.db, busy)).toEqual([])

  // `verify` reads every page, and a repair writes them all.
  await query('update ratings set mu = 99 where written = $1', [rows.written])
  expect(await checkRatings(server.database.db, busy)).toEqual([expect.stringContaining('is 99')])
  await rateAnew(server.database.db, busy, server.clock.now())
  expect(await checkRatings(server.database.db, busy)).toEqual([])
})
