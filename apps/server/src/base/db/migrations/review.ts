export const review = [
  `create table judgements (
    game_id uuid not null,
    judge smallint not null,
    n smallint not null,
    facts json not null,
    primary key (game_id, judge, n)
  )`,
  `create index games_finished on games (ended_at) where status = 'finished'`,
]
