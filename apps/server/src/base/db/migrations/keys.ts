const SEAT_ONLY = `kind like 'deliver-%' and payload -> 'news' ->> 'kind' = 'claim'
  and payload -> 'news' ->> 'holder' is null`

export const keys = [
  `create table sightings (
    user_id uuid primary key references users,
    at timestamptz not null
  )`,
  `insert into sightings
   select user_id, max(coalesce(used_at, created_at)) from sign_ins group by user_id`,
  // A channel kept one such notice a game, which was that of the latest claim.
  `update jobs set payload = jsonb_set(payload::jsonb, '{news,holder}', to_jsonb(latest.holder_id))::json
   from (
     select distinct on (game_id) game_id, holder_id from claims
     where not declined order by game_id, created_at desc
   ) as latest
   where ${SEAT_ONLY} and payload -> 'news' ->> 'game' = latest.game_id::text`,
  `delete from jobs where ${SEAT_ONLY}`,
]
