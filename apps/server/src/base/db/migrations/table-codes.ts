export const tableCodes = [
  `create table table_codes (
    hash text primary key,
    game_id uuid not null,
    invite_hash text not null,
    expires_at timestamptz not null
  )`,
  `create index table_codes_by_expiry on table_codes (expires_at)`,
]
