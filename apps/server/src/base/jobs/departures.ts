import type { Db } from '../db/database.ts'
import type { Departure } from './kinds.ts'
import { storeJob } from './queue.ts'

/** Longer than an ended sign-in can work on a server that missed the signal, or a request can take. */
export const SIGNED_OUT_MS = 90_000

/** Longer than it takes to commit a request that has read who is a member, or blocked. */
const RECHECK_MS = 10_000

/**
 * Call it in the commit that changes where a player stands, so that a crash cannot leave their
 * tables half done. The job goes over them again, which also catches a request that was under way.
 */
export function planDeparture(trx: Db, departure: Departure, now: number): Promise<void> {
  const { user, group, inviter, removal } = departure
  return storeJob(trx, {
    kind: 'departure',
    key: [user, group, inviter, removal].filter(Boolean).join(' '),
    payload: departure,
    dueAt: now + ((group ?? inviter) ? RECHECK_MS : SIGNED_OUT_MS),
  })
}
