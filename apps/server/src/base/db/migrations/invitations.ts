export const invitations = [
  // Set only while a seat is held, so no stored row needs a change.
  `alter table players add invited_by uuid`,

  `create table blocks (
    user_id uuid not null references users,
    blocked_id uuid not null references users,
    created_at timestamptz not null,
    primary key (user_id, blocked_id)
  )`,
  `create index blocks_of_blocked on blocks (blocked_id)`,
]
