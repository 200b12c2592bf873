export const sources = [
  // A chat is a game's or a group's, and has that one's id.
  `alter table chats rename game_id to chat_id`,
  `alter table chat_messages rename game_id to chat_id`,
  `alter table chat_marks rename game_id to chat_id`,

  // No foreign key leads to the mistakes, which can be dropped and worked out again.
  `create table retries (
    game_id uuid not null,
    user_id uuid not null references users,
    move smallint not null,
    finds smallint not null,
    due_day integer,
    primary key (user_id, game_id, move)
  )`,
  `insert into retries
   select game_id, user_id, move, finds, due_day from mistakes where finds is not null`,
  `create index retries_due on retries (user_id, due_day) where due_day is not null`,
  `create index retries_of_game on retries (game_id)`,
  `alter table mistakes drop finds, drop due_day`,

  // A game that was judged before performances were kept has none, which `verify` would report.
  `insert into jobs (kind, key, payload, due_at, planned_at)
   select distinct on (game_id) 'performance', game_id::text, '{}'::json, now(), now()
   from judgements
   where n = 0 and not exists (select from performances where game_id = judgements.game_id)
   on conflict do nothing`,
]
