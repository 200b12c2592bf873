import { createHash } from 'node:crypto'
import { openPostgres } from '../../../apps/server/src/base/db/postgres.ts'
import { rateAnew } from '../../../apps/server/src/league/ratings/rate.ts'
import { withSql } from '../database.ts'
import { times } from '../figures.ts'
import { playOut, signUp, startGame } from '../load/api.ts'
import { Connection } from '../load/connection.ts'
import { SEATS } from '../load/sockets.ts'
import { startProduct } from '../systems/product.ts'

/** Game `n` is a copy of model `n % MODELS`: the first are running, the next open, the rest finished. */
export const MODELS = 100
export const RUNNING = 10
/** Four friends share this many games. User 0 sits in for the first of them in the first games. */
const GAMES_OF_FRIENDS = 25
const GAMES_OF_REGULAR = 5000
const CHUNK = 5000

export const tokenOf = (user: number): string => `token-${user}`

export const gameId = (n: number): string => idOf(`game ${n}`)

function idOf(text: string): string {
  const hex = createHash('md5').update(text).digest('hex')
  return hex.replace(/(.{8})(.{4})(.{4})(.{4})/, '$1-$2-$3-$4-')
}

/** The first games are those of user 0's group, and later ones those of their four friends'. */
export const REGULARS_GROUP = idOf('group 0')

export function usersOf(game: number): number[] {
  const first = 1 + SEATS * Math.floor(game / GAMES_OF_FRIENDS)
  return [game < GAMES_OF_REGULAR ? 0 : first, first + 1, first + 2, first + 3]
}

/** Plays the models through the real server, and sets their rows aside. */
export async function makeModels(DATABASE_URL: string): Promise<void> {
  const product = await startProduct({ DATABASE_URL })
  const http = new Connection(product.ports[0] as number)
  const tokens: string[] = []
  for (let slot = 0; slot < SEATS; slot++) tokens.push(await signUp(http, String(slot)))
  for (let model = 0; model < MODELS; model++) {
    if (model === RUNNING)
      await http.send('POST', '/api/games', tokens[0], { seats: 4, listed: true })
    else
      await playOut(
        http,
        await startGame(http, tokens, { moveSeconds: 30 * 86_400 }),
        tokens,
        model < RUNNING ? 3 * model : Infinity,
      )
  }
  http.close()
  await product.stop()

  await withSql(DATABASE_URL, (sql) =>
    sql.unsafe(`
      create schema model;
      create table model.users as select id, name::integer as slot from users;
      create table model.games as select row_number() over (order by opened_at) - 1 as model, * from games;
      create table model.events as select *,
        (select slot from model.users where id::text in (data->>'user', data->>'by')) as slot,
        coalesce(data->>'user', data->>'by') as user_id
        from events order by game_id, version;
      create index on model.events (game_id, version);
      create table model.players as select players.*, slot from players join model.users on id = user_id;
      truncate users, games, events, players, jobs cascade;
      analyze`),
  )
}

/** Adds the games `from` to `to`, each a second older than the one before, with their users. */
export async function fill(url: string, from: number, to: number): Promise<void> {
  let next = from
  await times(2, () =>
    withSql(url, async (sql) => {
      while (next < to) await sql.unsafe(copies(next, Math.min((next += CHUNK), to)))
    }),
  )
  await rateGroups(url, from, to)
  await withSql(url, async (sql) => {
    await sql`vacuum analyze`
    await sql`checkpoint`
  })
}

/** As the jobs of those games would have. */
async function rateGroups(url: string, from: number, to: number): Promise<void> {
  const database = await openPostgres(url)
  await database.query('analyze games, players')
  for (let n = from; n < to; n = n < GAMES_OF_REGULAR ? GAMES_OF_REGULAR : n + GAMES_OF_FRIENDS) {
    const group = n < GAMES_OF_REGULAR ? REGULARS_GROUP : idOf(`group ${n / GAMES_OF_FRIENDS}`)
    await rateAnew(database.db, group, Date.now())
  }
  await database.close()
}

function copies(from: number, to: number): string {
  const firstUser = from === 0 ? 0 : (usersOf(from)[1] as number) - 1
  const lastUser = usersOf(to - 1)[3]
  const user = (slot: string): string =>
    `md5('user ' || case when n < ${GAMES_OF_REGULAR} and ${slot} = 0 then 0
      else 1 + ${SEATS} * (n / ${GAMES_OF_FRIENDS}) + ${slot} end)::uuid`
  const group = `md5('group ' || case when n < ${GAMES_OF_REGULAR} then 0 else n / ${GAMES_OF_FRIENDS} end)::uuid`
  return `
    set local jit = off;
    insert into users (id, name, created_at)
      select md5('user ' || n)::uuid, 'Player ' || n, now() from generate_series(${firstUser}, ${lastUser}) as n;
    insert into sign_ins (id, user_id, token_hash, created_at)
      select gen_random_uuid(), md5('user ' || n)::uuid,
        translate(encode(sha256(('token-' || n)::bytea), 'base64'), '+/=', '-_'), now()
      from generate_series(${firstUser}, ${lastUser}) as n;

    create temporary table copy on commit drop as
      select n, md5('game ' || n)::uuid as new_id, n * interval '1 second' as age, ${group} as new_group, games.*
      from generate_series(${from}, ${to - 1}) as n join model.games on model = n % ${MODELS};
    insert into games (id, revision, guests, version, status, in_lobby, turn_user, due_at, opened_at, ended_at, group_id)
      select new_id, revision, guests, version, status, in_lobby, ${user('slot')},
        due_at - age, opened_at - age, ended_at - age, new_group
      from copy left join model.users on users.id = turn_user;
    insert into events (game_id, at, version, schema, type, data)
      select new_id, at - age, event.version, schema, type,
        case when slot is null then data
          else replace(replace(data::text, user_id, ${user('slot')}::text), '"invite":', '"group":"' || new_group || '","invite":')::json end
      from copy, lateral (select * from model.events where game_id = copy.id order by version) as event;
    insert into players (game_id, user_id, ended_at, size, margin, standing, outcome)
      select new_id, ${user('slot')}, players.ended_at - age, size, margin, standing, outcome
      from copy join model.players on game_id = copy.id;
    insert into groups (id, name, invite, created_at)
      select distinct new_group, 'Friends', 'invite', now() from copy;
    insert into group_members (group_id, user_id, role, joined_at, barred)
      select new_group, ${user('slot')}, case slot when 0 then 'admin' else 'member' end, now(), false
      from (select new_group, min(n) as n from copy group by new_group) as firsts, model.users;
    insert into jobs (kind, key, payload, due_at)
      select 'deadline', new_id, '{}', due_at - age from copy where status = 'playing'`
}
