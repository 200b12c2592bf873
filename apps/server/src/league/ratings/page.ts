import { sql } from 'kysely'
import type { Db } from '../../base/db/database.ts'
import type { Tables } from '../../base/db/schema.ts'
import { entriesOf, STORED_EVENTS, type StoredEvent } from '../../play/games/store.ts'
import { fold } from '../../table/evolve.ts'
import type { Table } from '../../table/model/table.ts'
import { needsTrial, trialOf } from './par.ts'
import { ratedGame } from './rated-game.ts'
import { NEWCOMER, skillsAfter, type Skill } from './rating.ts'
import { skillsOf, type RatingCursor } from './store.ts'

export type RatingRow = Tables['ratings']

export interface RatingPage {
  readonly rows: readonly RatingRow[]
  /** The games that it went through, rated or not. */
  readonly games: readonly string[]
  readonly next: RatingCursor | undefined
}

/** Few enough that players of an embedded database do not notice a page. */
const PAGE_GAMES = 50
/** Bots take about as long to try out one table's own cards. */
const PAGE_TRIALS = 2

/** What the ratings must be for a page of a group's games, given those stored before it. */
export async function pageFrom(db: Db, group: string, from: RatingCursor): Promise<RatingPage> {
  const found = await streamsFrom(db, group, from)
  const games: string[] = []
  const rated: { place: RatingCursor; game: NonNullable<ReturnType<typeof ratedGame>> }[] = []
  const trials = new Set<string>()
  for (const { events, ...place } of found.slice(0, PAGE_GAMES)) {
    const table = tableOf(place.game_id, events)
    const game = table && ratedGame(table)
    if (game && needsTrial(game.rules)) trials.add(trialOf(game.rules, game.size))
    if (trials.size > PAGE_TRIALS) break
    games.push(place.game_id)
    if (game) rated.push({ place, game })
  }
  const users = new Set(rated.flatMap(({ game }) => game.users))
  const skills = await skillsOf(db, group, [...users], from)
  const rows = rated.flatMap(({ place, game }) => {
    const before = game.users.map((user) => skills.get(user) ?? NEWCOMER)
    const after = skillsAfter(before, game)
    return game.users.map((user_id, n) => {
      const skill = after[n] as Skill
      skills.set(user_id, skill)
      return { group_id: group, user_id, ...place, ...skill }
    })
  })
  return { rows, games, next: found[games.length] }
}

/** A damaged stream, which `verify` names, must not stop its group's ratings for good. */
function tableOf(id: string, events: StoredEvent[] | null): Table | null {
  try {
    return fold(id, null, entriesOf({ events }))
  } catch {
    return null
  }
}

function streamsFrom(
  db: Db,
  group: string,
  from: RatingCursor,
): Promise<(RatingCursor & { events: StoredEvent[] | null })[]> {
  return db
    .selectFrom('games')
    .select((eb) => [
      'id as game_id',
      eb.ref('ended_at').$notNull().as('ended_at'),
      sql<
        StoredEvent[] | null
      >`(select ${sql.raw(STORED_EVENTS)} from events where game_id = games.id)`.as('events'),
    ])
    .where('group_id', '=', group)
    .where('status', '=', 'finished')
    .where(sql<boolean>`(ended_at, id) >= (${from.ended_at}, ${from.game_id})`)
    .orderBy('ended_at')
    .orderBy('id')
    .limit(PAGE_GAMES + 1)
    .execute()
}
