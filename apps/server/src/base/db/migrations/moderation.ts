export const moderation = [
  `create table moderators (user_id uuid primary key references users, since timestamptz not null)`,
  `create table reports (
    id uuid primary key,
    user_id uuid not null references users,
    player_id uuid not null references users,
    at timestamptz not null,
    closed boolean not null,
    game_id uuid,
    group_id uuid,
    message integer,
    name text not null,
    title text,
    text text not null
  )`,
  `create index reports_in_order on reports (closed, at, id)`,
  `create index reports_of_user on reports (user_id, id)`,
  `create index reports_of_player on reports (player_id)`,
  `create table report_messages (
    report_id uuid not null references reports on delete cascade,
    number integer not null,
    user_id uuid not null references users,
    at timestamptz not null,
    text text not null,
    primary key (report_id, number)
  )`,
  `create index report_messages_of_user on report_messages (user_id)`,
  `create table moderation_log (
    id uuid primary key,
    at timestamptz not null,
    act text not null,
    by_host boolean not null,
    user_id uuid references users,
    player_id uuid references users,
    place_id uuid,
    message integer
  )`,
  `create index moderation_log_in_order on moderation_log (at, id)`,
  `create index moderation_log_of_user on moderation_log (user_id)`,
  `create index moderation_log_of_player on moderation_log (player_id)`,

  `create table public_seasons (season_id uuid primary key, group_id uuid not null references groups)`,
  `create index public_seasons_of_group on public_seasons (group_id)`,
  `create table appearances (
    season_id uuid not null references public_seasons on delete cascade,
    user_id uuid not null references users,
    shown boolean not null,
    primary key (season_id, user_id)
  )`,
  `create index appearances_of_user on appearances (user_id)`,
  `create table join_requests (
    group_id uuid not null references groups,
    user_id uuid not null references users,
    at timestamptz not null,
    declined boolean not null,
    primary key (group_id, user_id)
  )`,
  `create index join_requests_of_user on join_requests (user_id)`,
]
