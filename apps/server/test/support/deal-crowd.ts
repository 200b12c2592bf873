import type { Database } from '../../src/base/db/database.ts'

/** Adds the rows of so many more players who have finished the one deal there is. No game is behind them. */
export async function crowdDeal({ query }: Database, others: number) {
  const [{ id: deal }] = (await query<any>('update deals set strong = 0 returning id')) as [any]
  for (const rows of [
    `users (id, name, created_at) select md5(n::text)::uuid, 'Other', now()`,
    `games (id, revision, guests, version, status, in_lobby, opened_at)
       select md5(n::text)::uuid, 1, '[]', 1, 'finished', false, now()`,
    `players (game_id, user_id, standing, ended_at, size, margin, deal_id, compared)
       select md5(n::text)::uuid, md5(n::text)::uuid, 'finished', now(), 3, n % 30, '${deal}', true`,
    `deal_tallied select md5(n::text)::uuid, '${deal}'`,
    `deal_choices select md5(n::text)::uuid, 'take-leader', '${deal}', 1, 0, 0`,
    `events select md5(n::text)::uuid, now(), 1, 1, 'opened', '{}'`,
  ])
    await query(`insert into ${rows} from generate_series(1, ${others}) as n`)
  await query(`
    insert into deal_spreads
    select deal_id, margin, count(*) from players where compared group by deal_id, margin
    on conflict (deal_id, margin) do update set players = excluded.players`)
  await query('analyze')
}
