export const puzzleDays = [
  `alter table puzzle_results
    add column day text not null default '',
    drop constraint puzzle_results_pkey,
    add primary key (user_id, puzzle, day)`,
]
