import type { LogEntry } from '../../people/accounts/log.ts'
import { select, type Session } from '../../base/db/session.ts'

/** How many of a backup's accounts the logs change. */
export interface Redone {
  readonly erased: number
  readonly banned: number
  readonly unbanned: number
}

/** Each account's latest ban or unban. Of two at one instant, the later line. */
const LATEST = `
  select distinct on (id) id, act, at from entries
  where act in ('banned', 'unbanned') order by id, at desc, ordinality desc`

const MARK = `
  with entries as (
    select * from rows from (json_to_recordset($1::text::json) as (act text, id uuid, at timestamptz))
    with ordinality
  ), owed as (
    select id,
      name is not null and id in (select id from entries where act = 'erased') as erased,
      coalesce(act = 'banned' and banned_at is null, false) as banned,
      coalesce(act = 'unbanned' and banned_at <= at, false) as unbanned
    from users left join (${LATEST}) latest using (id)
    where id in (select id from entries)
  ), marked as (
    update users
    set to_erase = to_erase or erased, to_ban = to_ban or banned,
      banned_at = case when not unbanned then banned_at end
    from owed where owed.id = users.id and (erased or banned or unbanned)
  ), readmitted as (
    insert into jobs (kind, key, payload, due_at)
    select 'departure', id::text, json_build_object('user', id), now() from owed where unbanned
    on conflict do nothing
  )
  select (count(*) filter (where erased))::integer as erased,
    (count(*) filter (where banned))::integer as banned,
    (count(*) filter (where unbanned))::integer as unbanned
  from owed`

/** Runs in the restore's own transaction, so no restored database is without these marks. */
export async function markToRedo(session: Session, entries: readonly LogEntry[]): Promise<Redone> {
  const [counts] = await select<Redone>(session, MARK, JSON.stringify(entries))
  return counts as Redone
}
