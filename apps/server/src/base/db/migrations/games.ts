export const games = [
  `create table users (
    id uuid primary key,
    name text, -- null once erased
    created_at timestamptz not null
  )`,
  `create table sign_ins (
    id uuid primary key,
    user_id uuid not null references users,
    token_hash text not null unique,
    created_at timestamptz not null
  )`,
  `create index sign_ins_of_user on sign_ins (user_id)`,

  // No column that a move changes is indexed, and pages keep room, so a move updates in place.
  `create table games (
    id uuid primary key,
    revision integer not null,
    orders json not null,
    guests json not null,
    version integer not null,
    status text not null,
    in_lobby boolean not null,
    turn_user uuid,
    due_at timestamptz,
    opened_at timestamptz not null,
    ended_at timestamptz
  ) with (fillfactor = 85)`,
  `create index games_in_lobby on games (opened_at, id) where in_lobby`,

  // Events and players have no foreign keys: one statement writes them, together with their game.
  `create table events (
    game_id uuid not null,
    at timestamptz not null,
    version integer not null,
    schema smallint not null,
    type text not null,
    data json not null,
    primary key (game_id, version)
  )`,
  // A game has some 50 events. Sampling finds too few games, and plans worse as the table grows.
  `alter table events alter game_id set (n_distinct = -0.02)`,
  `create table players (
    game_id uuid not null,
    user_id uuid not null,
    ended_at timestamptz,
    size smallint not null,
    margin smallint,
    standing text not null,
    outcome text,
    primary key (game_id, user_id)
  )`,
  `create index players_of_user on players (user_id, standing, ended_at, game_id)
    include (size, margin, outcome)`,

  `create table visits (
    game_id uuid not null,
    user_id uuid not null,
    move_count integer not null,
    primary key (user_id, game_id)
  )`,

  `create table jobs (
    kind text not null,
    key text not null,
    payload json not null,
    due_at timestamptz not null,
    attempts integer not null default 0,
    lease uuid,
    primary key (kind, key)
  ) with (autovacuum_vacuum_scale_factor = 0.01)`,
  `create index jobs_due on jobs (kind, due_at)`,
]
