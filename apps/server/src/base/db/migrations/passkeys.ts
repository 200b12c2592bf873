export const passkeys = [
  `create table passkeys (
    id uuid primary key,
    user_id uuid not null references users,
    credential_id text not null unique,
    public_key text not null,
    counter bigint not null,
    domain text not null,
    label text,
    created_at timestamptz not null,
    used_at timestamptz
  )`,
  `create index passkeys_of_user on passkeys (user_id)`,
  `create table passkey_challenges (
    hash text primary key,
    expires_at timestamptz not null
  )`,
  `create index passkey_challenges_by_expiry on passkey_challenges (expires_at)`,
  `create table passkey_offers (
    user_id uuid primary key references users,
    at timestamptz not null
  )`,
  `create table card_values (
    user_id uuid primary key references users,
    cards jsonb not null,
    used boolean not null
  )`,
]
