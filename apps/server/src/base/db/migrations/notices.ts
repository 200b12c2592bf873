export const notices = [
  `create table channels (
    id uuid primary key,
    user_id uuid not null references users,
    game_id uuid, -- set for a table's webhook
    sign_in_id uuid references sign_ins on delete cascade, -- push ends with its browser's sign-in
    kind text not null,
    address text not null,
    place text not null unique,
    state text not null,
    language text not null,
    push json,
    confirm_hash text unique,
    unsubscribe_token text unique,
    created_at timestamptz not null,
    failing boolean not null,
    last_failure json
  )`,
  `create index channels_of_user on channels (user_id)`,
  `create index channels_of_game on channels (game_id) where game_id is not null`,
  `create index channels_of_sign_in on channels (sign_in_id) where sign_in_id is not null`,
  `create index channels_by_email on channels (address) where kind = 'email'`,

  `create table notice_stages (game_id uuid primary key, stage integer not null)`,
  `create table notice_prompts (user_id uuid primary key references users, site text not null)`,
  `create table push_keys (name text primary key, public_key text not null, private_key text not null)`,
]
