export const seasons = [
  `alter table players add uncounted boolean, add stand_in boolean`,
  `update players set uncounted = true
   where standing = 'finished' and game_id in (
     select game_id from events
     where type = 'hinted' or (version = 1 and data -> 'fork' is not null))`,
  // A tally reads nothing but this index.
  `drop index players_of_user`,
  `create index players_of_user on players (user_id, standing, ended_at, game_id)
    include (size, margin, outcome, uncounted)`,

  `create table ratings (
    group_id uuid not null,
    user_id uuid not null,
    game_id uuid not null,
    ended_at timestamptz not null,
    mu float8 not null,
    sigma float8 not null,
    primary key (group_id, ended_at, game_id, user_id)
  )`,
  `create index ratings_of_user on ratings (user_id, group_id, ended_at, game_id)`,

  `create table seasons (
    id uuid primary key,
    group_id uuid not null references groups,
    number integer not null,
    games integer not null,
    options json not null,
    plan json,
    started_at timestamptz not null,
    ended_at timestamptz,
    ended_early boolean not null,
    unique (group_id, number)
  )`,
  // By the season's number, as a member can sit out one that has not begun.
  `create table season_players (
    group_id uuid not null references groups,
    number integer not null,
    user_id uuid not null references users,
    sits_out boolean not null,
    primary key (group_id, number, user_id)
  )`,
  `create index season_players_of_user on season_players (user_id)`,
  `create table season_tables (
    game_id uuid primary key,
    season_id uuid not null references seasons,
    dealt_at timestamptz not null,
    players json not null
  )`,
  `create index season_tables_of_season on season_tables (season_id)`,
]
