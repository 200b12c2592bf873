export const storedForms = [
  // A game is judged again when its review is next opened.
  `delete from judgements where judge < 2`,

  // One stage stood for each seat that had none of its own.
  `update notice_stages set seat_stages = (
     (select jsonb_object_agg(seat, stage) from generate_series(0, 4) as seat)
     || coalesce(seat_stages::jsonb, '{}'))::json
   where stage >= 0`,
  `alter table notice_stages drop stage`,
]
