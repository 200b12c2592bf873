export const mistakes = [
  `create table performances (
    game_id uuid not null,
    user_id uuid not null references users,
    judge smallint not null,
    seat smallint not null,
    ended_at timestamptz not null,
    imported boolean not null,
    hinted boolean not null,
    stages json not null,
    primary key (user_id, game_id)
  )`,
  `create index performances_of_game on performances (game_id)`,
  `create table mistakes (
    game_id uuid not null,
    user_id uuid not null,
    move smallint not null,
    kind text not null,
    cost double precision not null,
    facts json not null,
    finds smallint,
    due_day integer,
    primary key (user_id, game_id, move),
    foreign key (user_id, game_id) references performances on delete cascade
  )`,
  `create index mistakes_due on mistakes (user_id, due_day) where due_day is not null`,
]
