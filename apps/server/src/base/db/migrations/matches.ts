export const matches = [
  `create table next_tables (speed text primary key, game_id uuid not null)`,
  `create table attendances (
    game_id uuid not null,
    user_id uuid not null,
    until timestamptz not null,
    primary key (game_id, user_id)
  )`,
  `create index attendances_of_user on attendances (user_id)`,
  `create index attendances_by_age on attendances (until)`,
  `alter table users add program boolean`,
  `create index programs on users (id) where program`,
  `alter table players add trial_at timestamptz`,
  `create index players_on_trial on players (user_id, trial_at, game_id) include (outcome)
    where trial_at is not null`,
]
