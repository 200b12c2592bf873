import { LIMITS, Refusal } from '@nobunaga/protocol'
import { LRUCache } from 'lru-cache'
import { batched } from '../../base/db/batch.ts'
import { among, isUuid, type Database } from '../../base/db/database.ts'
import { readEvent, type Entry } from '../../table/model/events.ts'
import { fold } from '../../table/evolve.ts'
import { namesInGroup, type Namesake } from '../../table/seats/names.ts'
import type { StoredGame } from './change.ts'

const CACHED_GAMES = 2000
/** An ended game is the largest kind and takes no more moves, so it stays only while it is read. */
const ENDED_MS = 60_000

export type StoredEvent = [type: string, schema: number, data: object, at: number]

/** Gathers rows of `events` into a list of `StoredEvent`. */
export const STORED_EVENTS =
  'json_agg(json_build_array(type, schema, data, extract(epoch from at) * 1000) order by version)'

/**
 * `limit 1` keeps the planner to one index probe a game, however small it thinks the table is.
 * Any number of accounts can block a player, so of those who are not at the table only some are read.
 */
const LOAD = `
  select wanted.n, game.revision, game.guests, game.repeats,
    (select ${STORED_EVENTS}
      from events where game_id = game.id and version > wanted.known) as events,
    people.names, people.namings, people.portraits, people.programs,
    (select json_object_agg(user_id, blocking.accounts)
      from players, lateral (
        select json_object_agg(blocker, true) as accounts from (
          select fellow.user_id as blocker from players as fellow, lateral (
            select from blocks
            where blocks.user_id = fellow.user_id and blocked_id = players.user_id limit 1) as block
          where fellow.game_id = game.id
          union (select user_id from blocks where blocked_id = players.user_id
            limit ${LIMITS.blockersWatching})) as heeded) as blocking
      where game_id = game.id and blocking.accounts is not null) as blockers,
    (select json_agg(json_build_object('id', user_id, 'name', name,
        'since', date_part('epoch', greatest(joined_at, renamed_at))) order by joined_at, user_id)
      from group_members, lateral (select * from users where id = user_id limit 1) as account
      where group_id = game.group_id and left_at is null) as members
  from json_to_recordset($1::text::json) as wanted (n integer, id uuid, known integer),
    lateral (select * from games where id = wanted.id limit 1) as game,
    lateral (
      select json_object_agg(user_id, name) as names,
        case when count(renamed_at) > 0 then json_object_agg(user_id, json_build_object(
          'since', date_part('epoch', coalesce(renamed_at, created_at)) * 1000,
          'renamed', renamed_at is not null)) end as namings,
        json_agg(user_id) filter (where program) as programs,
        json_object_agg(user_id, portrait) filter (where portrait is not null) as portraits
      from players left join lateral (select * from users where id = user_id limit 1) as account on true
      where game_id = game.id) as people`

interface Wanted {
  readonly id: string
  /** The version up to which the events are not needed. */
  readonly known: number
}

interface Row extends Pick<
  StoredGame,
  'revision' | 'guests' | 'repeats' | 'namings' | 'portraits' | 'programs' | 'blockers'
> {
  readonly n: number
  readonly names: StoredGame['names'] | null
  readonly members: Namesake[] | null
  readonly events: StoredEvent[] | null
}

/** Reads games. The cache saves reading and folding old events, never the look at the database. */
export class GameStore {
  private readonly cache = new LRUCache<string, StoredGame>({
    max: CACHED_GAMES,
    ttlAutopurge: true,
  })
  private readonly read: (wanted: Wanted) => Promise<Row | undefined>

  constructor(private readonly database: Database) {
    this.read = batched((wanted) => this.readAll(wanted), { lanes: 3, size: 100 })
  }

  /** What this server saw last. It may be stale, so only a guarded commit may rely on it. */
  cached(id: string): StoredGame | undefined {
    return this.cache.get(id)
  }

  remember(game: StoredGame): void {
    const { id, endedAt } = game.table
    const known = this.cache.peek(id)
    if (known && known.revision > game.revision) return
    this.cache.set(id, game, { ttl: endedAt === null ? 0 : ENDED_MS })
  }

  async load(id: string): Promise<StoredGame> {
    const known = this.cache.get(id)
    const row = await this.require({ id, known: known?.table.version ?? 0 })
    if (known && row.revision < known.revision) {
      // The database was set back under a running server.
      this.cache.delete(id)
      return this.load(id)
    }
    const game = stored(row, fold(id, known?.table ?? null, entriesOf(row)))
    this.remember(game)
    return game
  }

  /** A game with its whole stream, past the cache. */
  async loadStream(id: string): Promise<{ game: StoredGame; stream: Entry[] }> {
    const row = await this.require({ id, known: 0 })
    const stream = entriesOf(row)
    return { game: stored(row, fold(id, null, stream)), stream }
  }

  revisions(ids: readonly string[]): Promise<{ id: string; revision: number }[]> {
    return this.database.db
      .selectFrom('games')
      .select(['id', 'revision'])
      .where('id', 'in', among(ids, 'uuid'))
      .execute()
  }

  private async require(wanted: Wanted): Promise<Row> {
    const row = isUuid(wanted.id) && (await this.read(wanted))
    if (!row) throw noSuchGame()
    return row
  }

  private async readAll(wanted: Wanted[]): Promise<(Row | undefined)[]> {
    const numbered = JSON.stringify(wanted.map((one, n) => ({ ...one, n })))
    const rows = new Map((await this.database.query<Row>(LOAD, [numbered])).map((r) => [r.n, r]))
    return wanted.map((_, n) => rows.get(n))
  }
}

export function noSuchGame(): Refusal {
  return new Refusal('no-such-game', 'There is no game at this address.')
}

function stored(row: Row, table: StoredGame['table']): StoredGame {
  const { revision, guests, repeats, names, namings, portraits, blockers, members } = row
  return {
    table,
    revision,
    guests,
    repeats,
    names: namesInGroup(names ?? {}, members),
    namings,
    portraits,
    blockers,
    programs: row.programs,
  }
}

export function entriesOf({ events }: Pick<Row, 'events'>): Entry[] {
  return (events ?? []).map(([type, schema, data, at]) => {
    const event = readEvent(type, schema, data)
    if (!event) throw new Refusal('newer-game', 'A newer release has written to this game.')
    return { event, at }
  })
}
