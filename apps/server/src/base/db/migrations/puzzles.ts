export const puzzles = [
  `create table puzzle_results (
    user_id uuid not null references users,
    puzzle text not null,
    solved boolean not null,
    at timestamptz not null,
    primary key (user_id, puzzle)
  )`,
]
