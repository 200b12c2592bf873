/**
 * Earlier releases kept only a member's latest joining. So one who has come back since a game is
 * known for a member then by what only members can do: open a table, write in the chat, or play in
 * a season.
 */
const NOTE_OUTSIDERS = `
  with started as (
    select id, group_id, events.at from games join events on game_id = id and type = 'started'
    where group_id is not null and status <> 'cancelled'
  ), signs (group_id, user_id, at) as (
    select group_id, user_id, joined_at from group_members
    union all
    select group_id, (data ->> 'by')::uuid, at from games join events on game_id = id and events.version = 1
    where group_id is not null
    union all
    select game_id, user_id, at from chat_messages where game_id in (select id from groups)
    union all
    select group_id, player::uuid, dealt_at
    from season_tables join seasons on id = season_id, json_array_elements_text(players) as player
  ), memberships as (
    select group_id, user_id, min(at) as since, left_at
    from signs join group_members using (group_id, user_id)
    group by group_id, user_id, left_at
  ), outsiders as (
    select id, json_agg(players.user_id order by players.user_id) as users
    from started join players on game_id = id and standing in ('playing', 'finished')
      left join memberships as member
        on member.group_id = started.group_id and member.user_id = players.user_id
          and since <= started.at and (left_at is null or left_at >= started.at)
    where member.user_id is null
    group by id
  ), lengthened as (
    update games set version = version + 1, revision = revision + 1
    from outsiders where outsiders.id = games.id
    returning games.id, version, users
  )
  insert into events (game_id, version, at, schema, type, data)
  select id, lengthened.version, last.at, 1, 'outsiders-noted', json_build_object('users', users)
  from lengthened join events as last on last.game_id = id and last.version = lengthened.version - 1`

export const ratings = [
  NOTE_OUTSIDERS,

  `alter table players add rivals boolean`,
  `update players set rivals = true
   where standing = 'finished' and game_id in (
     select game_id from events where version = 1 and data -> 'rules' ->> 'victory' = 'top-general')`,

  // The job of a group's first game works out all that follows.
  `delete from jobs where kind = 'rating'`,
  `create index jobs_of_ratings on jobs (owner) where kind = 'rating'`,
  `insert into jobs (kind, key, payload, due_at, owner, planned_at)
   select distinct on (group_id) 'rating', id::text, '{}'::json, now(), group_id, now() from games
   where group_id is not null and status = 'finished'
   order by group_id, ended_at, id`,
]
