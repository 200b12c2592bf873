export const talk = [
  // The counter's row lock makes messages commit in order, and no number is used twice.
  `create table chats (
    game_id uuid primary key,
    last_number integer not null
  )`,
  `create table chat_messages (
    game_id uuid not null,
    user_id uuid not null references users,
    at timestamptz not null,
    number integer not null,
    move integer not null,
    text text not null,
    primary key (game_id, number)
  )`,
  `create index chat_messages_of_user on chat_messages (user_id, game_id, number)`,
  `create table chat_marks (
    user_id uuid not null references users,
    game_id uuid not null,
    number integer not null,
    primary key (user_id, game_id)
  )`,
  `create table notes (
    user_id uuid not null references users,
    game_id uuid not null,
    text text not null,
    primary key (user_id, game_id)
  )`,
]
