export const thirdJudge = [
  // A game is judged again when its review is next opened. Its mistakes stand until then.
  `delete from judgements where judge < 3`,

  // A swing now has the error of its loss, which is that of the two moves together.
  `update mistakes set facts = jsonb_set(
     facts::jsonb,
     '{swing}',
     (facts::jsonb -> 'swing') || (
       select jsonb_build_object('error', error, 'unsure', error > 0.05)
       from (
         select round(sqrt(sum((judged ->> 'error')::numeric ^ 2)), 4) as error
         from jsonb_array_elements(facts::jsonb -> 'moves') as judged
         where judged -> 'move' in (facts::jsonb #> '{swing,played}', facts::jsonb #> '{swing,instead}')
       ) as loss)
   )::json
   where facts -> 'swing' is not null`,
]
