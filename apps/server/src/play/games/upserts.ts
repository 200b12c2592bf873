// How the commit and the repair write `games` and `players`.
import type { Tables } from '../../base/db/schema.ts'
import type { GameRow, PlayerRow } from './projections.ts'

/** A column is derived if, and only if, its projection gives it. */
type Columns<Row, Projection> = {
  readonly [Column in keyof Row]: Column extends keyof Projection
    ? 'derived'
    : 'key' | 'guard' | 'source'
}

const GAME_COLUMNS: Columns<Tables['games'], GameRow> = {
  id: 'key',
  revision: 'guard',
  guests: 'source',
  repeats: 'source',
  version: 'derived',
  status: 'derived',
  in_lobby: 'derived',
  turn_user: 'derived',
  also_awaited: 'derived',
  due_at: 'derived',
  opened_at: 'derived',
  ended_at: 'derived',
  group_id: 'derived',
  beaten: 'derived',
}

const PLAYER_COLUMNS: Columns<Tables['players'], Omit<PlayerRow, 'user_id'>> = {
  game_id: 'key',
  user_id: 'key',
  standing: 'derived',
  ended_at: 'derived',
  size: 'derived',
  outcome: 'derived',
  margin: 'derived',
  invited_by: 'derived',
  uncounted: 'derived',
  stand_in: 'derived',
  rivals: 'derived',
  rung: 'derived',
  deal_id: 'derived',
  compared: 'derived',
  trial_at: 'derived',
}

/** Writes the games in a JSON array, each only over the revision before its own. Returns their ids. */
export function upsertGames(parameter: string, roles: readonly ('source' | 'derived')[]): string {
  return `
    insert into games as game
    select * from json_populate_recordset(null::games, ${parameter}::text::json)
    on conflict (id) do update set ${assignments(GAME_COLUMNS, ['guard', ...roles])}
    where game.revision = excluded.revision - 1
    returning id`
}

/** Writes the players in a JSON array, of the games that the statement has `won`. */
export function upsertPlayers(parameter: string): string {
  return `
    insert into players
    select * from json_populate_recordset(null::players, ${parameter}::text::json)
    where game_id in (select id from won)
    on conflict (game_id, user_id) do update set ${assignments(PLAYER_COLUMNS, ['derived'])}`
}

function assignments(columns: Readonly<Record<string, string>>, roles: readonly string[]): string {
  return Object.entries(columns)
    .filter(([, role]) => roles.includes(role))
    .map(([column]) => `${column} = excluded.${column}`)
    .join(', ')
}
