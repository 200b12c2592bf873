import type { Db } from '../../base/db/database.ts'
import { SIGNED_OUT_MS } from '../../base/jobs/departures.ts'
import type { Handler } from '../../base/jobs/jobs.ts'
import { storeJob } from '../../base/jobs/queue.ts'
import { logAct } from '../../people/accounts/log.ts'
import type { SignIns } from '../../people/accounts/sign-ins.ts'
import { announceName } from '../../play/sockets/announce.ts'
import type { DataServices } from './policy.ts'
import { POLICIES } from './tables.ts'

interface Dependencies extends DataServices {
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
  await eraseRest(services, user)
}

export function eraseHandler(services: Dependencies): Handler<'erase'> {
  return {
    atOnce: 1,
    async run({ key: user }, stopping) {
      const { database, clock } = services
      await database.db.transaction().execute((trx) => erasePerson(trx, user, clock.now()))
      // The request may have crashed before it wrote this.
      await logAct(services, 'erased', user)
      await eraseRest(services, user, stopping)
    },
  }
}

async function erasePerson(trx: Db, user: string, now: number): Promise<void> {
  for (const policy of POLICIES) if ('erase' in policy) await policy.erase(trx, user, now)
}

async function eraseRest(
  services: DataServices,
  user: string,
  stopping?: AbortSignal,
): Promise<void> {
  for (const policy of POLICIES)
    if ('eraseAfter' in policy) await policy.eraseAfter(services, user, stopping)
}
