export const headStart = [
  // Only a game's last move sets it, so other moves still update in place.
  `alter table games add beaten smallint`,
  `create index games_beaten_in_group on games (group_id, beaten desc, ended_at) where beaten is not null`,
]
