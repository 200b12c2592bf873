import { sql } from 'kysely'
import { logAct } from '../../people/accounts/log.ts'
import type { SignIns } from '../../people/accounts/sign-ins.ts'
import type { Context } from '../../base/context.ts'
import { clearTables, type Clearing } from '../../play/games/departures.ts'
import type { Handler } from '../../base/jobs/jobs.ts'
import { FIRST_ID, PAGE_ROWS, paged } from '../../base/db/paged.ts'
import { announceName } from '../../play/sockets/announce.ts'
import { SIGNED_OUT_MS } from '../../base/jobs/departures.ts'
import { storeJob } from '../../base/jobs/queue.ts'
import { erasePlayer } from '../../table/leaving/absence.ts'
import { usersAt } from '../../table/model/table.ts'
import type { Db } from '../../base/db/database.ts'
import { leaveAllGroups } from '../../people/groups/leaving.ts'
import { onLeft } from '../hosting/on-left.ts'
import { PERSONAL } from './personal.ts'

interface Dependencies extends Context, Clearing {
  readonly signIns: SignIns
}

/**
 * One commit erases the person and stores a job, so a crash cannot leave their games half done.
 * The job goes over everything again, which also catches a request that was under way.
 */
export async function eraseAccount(services: Dependencies, user: string): Promise<void> {
  const { database, clock, signIns } = services
  await database.db.transaction().execute(async (trx) => {
    await erasePerson(trx, user, clock.now())
    await storeJob(trx, { kind: 'erase', key: user, dueAt: clock.now() + SIGNED_OUT_MS })
  })
  await logAct(services, 'erased', user)
  signIns.announceEnd(user)
  await announceName(services, user)
  await eraseFromGames(services, user)
}

export function eraseHandler(services: Dependencies): Handler<'erase'> {
  return {
    atOnce: 1,
    async run({ key: user }, stopping) {
      const { database, clock } = services
      await database.db.transaction().execute((trx) => erasePerson(trx, user, clock.now()))
      // The request may have crashed before it wrote this.
      await logAct(services, 'erased', user)
      await eraseFromGames(services, user, stopping)
    },
  }
}

async function erasePerson(trx: Db, user: string, now: number): Promise<void> {
  await trx
    .updateTable('users')
    .set({ name: null, renamed_at: null })
    .where('id', '=', user)
    .execute()
  await leaveAllGroups(trx, user, { now, onLeft })
  for (const data of Object.values(PERSONAL)) await data.erase(trx, user, now)
  await trx.deleteFrom('visits').where('user_id', '=', user).execute()
}

async function eraseFromGames(
  { database, games, hub, isSeasonGame }: Dependencies,
  user: string,
  stopping?: AbortSignal,
): Promise<void> {
  const touched = paged<{ id: string }>((last) =>
    database.db
      .selectFrom('players')
      .innerJoin('games', 'games.id', 'game_id')
      .select('game_id as id')
      .where('user_id', '=', user)
      .where('game_id', '>', last?.id ?? FIRST_ID)
      // A game that is over needs no write, unless it holds names beside its stream.
      .where((eb) =>
        eb('standing', 'in', ['invited', 'open', 'playing']).or(sql<boolean>`guests::text <> '[]'`),
      )
      .orderBy('game_id')
      .limit(PAGE_ROWS)
      .execute(),
  )
  for await (const { id } of touched) {
    stopping?.throwIfAborted()
    const { table } = await games.execute(id, erasePlayer(user))
    for (const other of usersAt(table)) hub.publish(other, { topic: 'chat', game: id })
  }
  await clearTables({ database, games, isSeasonGame }, { user }, stopping)
}
