export const groups = [
  `create table groups (
    id uuid primary key,
    name text not null,
    invite text, -- null once the last member has left
    created_at timestamptz not null
  )`,
  `create table group_members (
    group_id uuid not null references groups,
    user_id uuid not null references users,
    role text not null,
    joined_at timestamptz not null,
    left_at timestamptz,
    barred boolean not null,
    primary key (group_id, user_id)
  )`,
  `create index group_members_of_user on group_members (user_id, left_at)`,
  `create index group_members_present on group_members (group_id, joined_at) where left_at is null`,

  // Only a game's start and its last move change a column of these, so other moves update in place.
  `alter table games add group_id uuid`,
  `create index games_of_group on games (group_id, status, ended_at, id) where group_id is not null`,
  `create index games_under_way_in_group on games (group_id, opened_at, id)
     where group_id is not null and ended_at is null`,

  `alter table channels add group_id uuid references groups`,
  `create index channels_of_group on channels (group_id) where group_id is not null`,
]
