export const ladder = [
  `alter table players add rung smallint`,
  `create index players_on_ladder on players (user_id, rung) where rung is not null`,
]
