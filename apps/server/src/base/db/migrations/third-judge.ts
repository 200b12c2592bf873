export const thirdJudge = [
  // A game is judged again when its review is next opened. Its mistakes stand until then.
  `delete from judgements where judge < 3`,

  // A swing now has the error of its loss, which is that of the two moves together.
  `update mistakes set facts = jsonb_set(
     facts::jsonb,
     '{swing}',
     (facts::jsonb -> 'swing') || (
       select jsonb_build_object(
         'error', round(sqrt(sum((judged ->> 'error')::numeric ^ 2)), 4),
         'unsure', false)
       from jsonb_array_elements(facts::jsonb -> 'moves') as judged
       where judged -> 'move' in (facts::jsonb #> '{swing,played}', facts::jsonb #> '{swing,instead}'))
   )::json
   where facts -> 'swing' is not null`,

  // An uncertain one is no longer asked. Its retries stay, in case the new judge is sure of it.
  `delete from mistakes where (facts #>> '{swing,error}')::numeric > 0.05`,
]
