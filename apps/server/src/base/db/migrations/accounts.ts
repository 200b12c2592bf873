export const accounts = [
  `alter table sign_ins
    add column kind text not null default 'browser',
    add column label text,
    add column used_at timestamptz`,
  `create table sign_in_links (
    secret_hash text primary key,
    code_hash text unique,
    user_id uuid not null references users,
    kind text not null,
    created_at timestamptz not null,
    expires_at timestamptz -- null for a recovery link
  )`,
  `create index sign_in_links_of_user on sign_in_links (user_id)`,
  `create table claims (
    id uuid primary key,
    game_id uuid not null,
    user_id uuid not null references users,
    holder_id uuid not null references users,
    declined boolean not null,
    created_at timestamptz not null,
    unique (game_id, user_id)
  )`,
  `create index claims_of_user on claims (user_id)`,
  `create index claims_of_holder on claims (holder_id)`,
]
