export const seasonResults = [
  `alter table seasons add ranking text not null default 'wins-played-margin', add standings jsonb`,
  // The seasons that are over keep the places that they were shown with, by the rule of their day.
  `update seasons set ranking = 'wins-margin', standings = (
     select coalesce(jsonb_agg(placed order by place, id), '[]')
     from (
       select user_id as id,
         rank() over (
           order by count(*) filter (where outcome = 'won') desc, sum(margin) desc
         ) as place,
         count(*) as played,
         count(*) filter (where outcome = 'won') as wins,
         sum(margin) as margin,
         count(*) filter (where stand_in) as "standIn",
         not exists (
           select from season_players as entrant
           where (entrant.group_id, entrant.number) = (seasons.group_id, seasons.number)
             and entrant.user_id = players.user_id and not sits_out
         ) as out
       from season_tables join players using (game_id)
       where season_id = seasons.id and standing = 'finished'
         and players.ended_at <= seasons.ended_at
       group by user_id
     ) as placed
   )
   where ended_at is not null`,
  `alter table seasons add constraint seasons_end_with_standings
     check ((ended_at is null) = (standings is null))`,

  `alter table season_players add absence json`,

  // A running season may hang on a leaver's seat, or on a game in which no one moves.
  `insert into jobs (kind, key, payload, due_at, planned_at)
   select 'season', id::text, json_build_object('season', id), now(), now()
   from seasons where ended_at is null
   union all
   select 'season-stall', game_id::text, '{}', now(), now()
   from season_tables join games on games.id = game_id where status = 'playing'
   on conflict do nothing`,
]
