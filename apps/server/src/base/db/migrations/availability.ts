export const availability = [
  `create table holidays (
    user_id uuid primary key references users,
    since timestamptz not null,
    until timestamptz not null,
    stand_in boolean not null
  )`,
  `create table quiet_hours (
    user_id uuid primary key references users,
    time_zone text not null,
    starts text not null,
    ends text not null
  )`,
]
