export const departures = [
  `alter table users add renamed_at timestamptz`,
  `alter table group_members add last_name text`,
  `update group_members set last_name = name
   from users where id = user_id and left_at is not null`,

  // What a removal or a ban now does at once is made up for.
  `update group_members set barred = true from users where id = user_id and left_at >= banned_at`,
  `update groups set invite = replace(gen_random_uuid()::text, '-', '')
   where invite is not null and id in (select group_id from group_members where barred)`,
  `delete from channels using games, group_members as member
   where games.id = channels.game_id and member.group_id = games.group_id
     and member.user_id = channels.user_id and barred`,
  `insert into jobs (kind, key, payload, due_at)
   select 'departure', user_id::text, json_build_object('user', user_id), now()
   from players
     join games on games.id = game_id and games.ended_at is null
     join users on users.id = user_id
   where name is null or banned_at is not null
     or (games.group_id, user_id) in (
       select group_id, user_id from group_members where left_at is not null)
     or (invited_by, user_id) in (select user_id, blocked_id from blocks)
   group by user_id`,
]
