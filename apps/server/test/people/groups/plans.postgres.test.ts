import { utcDate } from '../../../src/table/model/instant.ts'
import { expect, test, vi } from 'vitest'
import { ok } from '../../support/client.ts'
import { rowsRead } from '../../support/plans.ts'
import { playOut } from '../../support/season.ts'
import { useServer } from '../../support/server.ts'
import { formGroup } from './circle.ts'

const server = useServer()

test('a group’s page reads a page’s worth of rows, however many the server or the group has', async () => {
  const { id, path, people } = await formGroup(server, 'Ann', 'Ben')
  const [ann, ben] = people
  const { puzzle } = await ok(ann.get(`${path}/puzzle`))
  // A fifth of the games and messages are this group's.
  const whose = `case when n % 5 = 0 then '${id}' else md5((n % 1000)::text)::uuid end`
  for (const rows of [
    `users (id, name, created_at) select md5(n::text)::uuid, 'Other', now()`,
    `groups select md5(n::text)::uuid, 'Other', 'invite', now()`,
    `group_members select md5((n % 1000 + 1)::text)::uuid, md5(n::text)::uuid, 'member', now(), null, false`,
    `chat_messages (chat_id, user_id, at, number, move, text) select ${whose}, '${ann.id}', now(), n, 0, 'Hi'`,
    `ratings select ${whose}, '${ann.id}', gen_random_uuid(), to_timestamp(n), 25, 8`,
    `seasons select gen_random_uuid(), '${id}', n, 1, '{}', null, to_timestamp(n), now(), false, 'wins-margin', '[]'`,
    `games (id, revision, guests, version, status, in_lobby, opened_at, ended_at, group_id, beaten)
       select gen_random_uuid(), 1, '[]', 1, (array['playing', 'finished', 'cancelled'])[n % 3 + 1],
         false, to_timestamp(n), case when n % 3 > 0 then to_timestamp(n) end, ${whose}, nullif(n % 3, 0)`,
    `players (game_id, user_id, standing, ended_at, size)
       select (array(select id from games))[n], md5(n::text)::uuid, 'finished', now(), 2`,
    `season_tables select gen_random_uuid(), (array(select id from seasons))[n], now(), '[]'`,
    `season_players select '${id}', n, md5(n::text)::uuid, false`,
    `holidays (user_id, since, until, stand_in) select md5(n::text)::uuid, now(), now(), false`,
    `puzzle_results select md5(n::text)::uuid, '${puzzle}', true, now(), '${utcDate(server.clock.now())}'`,
  ])
    await server.database.query(`insert into ${rows} from generate_series(1, 5000) as n`)
  await ok(ann.post(`${path}/chat`, { text: 'Hello' }))
  await server.database.query(`insert into chat_marks values ('${ann.id}', '${id}', 5000)`)
  const season = await ok(ann.post(`${path}/seasons`, { games: 2 }))
  await playOut(server, [ann, ben], season.games[0].id)
  await server.database.query('analyze')
  // The made-up games have no streams. Loading a game is one lookup by its key.
  const model = await server.games.store.load((await server.startGame()).id)
  vi.spyOn(server.games.store, 'load').mockResolvedValue(model)

  const built = vi.spyOn(server.database.db.getExecutor(), 'executeQuery')
  for (const page of [path, `${path}/webhook`, '/me/groups', '/me/seasons', '/me/unread'])
    await ok(ann.get(page))
  const ofBen = ['ratings', 'head-to-head'].map((figures) => `members/${ben.id}/${figures}`)
  for (const part of [`seasons/${season.id}`, 'best', 'puzzle', ...ofBen])
    await ok(ann.get(`${path}/${part}`))
  for (const list of ['games?status=under-way', 'games?status=finished', 'chat?', 'seasons?']) {
    const { next } = await ok(ann.get(`${path}/${list}&limit=10`))
    await ok(ann.get(`${path}/${list}&limit=10&after=${next}`))
  }
  const statements = built.mock.calls.map(([compiled]) => compiled)
  vi.restoreAllMocks()

  expect(statements.filter(({ sql }) => sql.includes('from "games"'))).toHaveLength(8)
  for (const { sql, parameters } of statements.filter(({ sql }) =>
    sql.trim().startsWith('select'),
  )) {
    const [line] = await server.database.query<any>(
      `explain (analyze, format json) ${sql}`,
      parameters,
    )
    const [{ Plan: plan }] = line['QUERY PLAN']
    expect(rowsRead(plan), `${sql}\n${JSON.stringify(plan)}`).toBeLessThan(40)
  }
})
