import { LIMITS } from '@nobunaga/protocol'
import type { Db } from '../../../base/db/database.ts'
import { hashOf } from '../secret.ts'

export const CHALLENGE_MS = LIMITS.passkeyMinutes * 60_000

/** It is stored, so that any server can take its answer, and none takes it twice. */
export interface Challenge {
  readonly challenge: string
  /** The account that makes a passkey, or `null` for a sign-in. */
  readonly user: string | null
}

function keyOf({ challenge, user }: Challenge): string {
  return hashOf(JSON.stringify([challenge, user]))
}

export async function keepChallenge(db: Db, challenge: Challenge, now: number): Promise<void> {
  const expired = db
    .selectFrom('passkey_challenges')
    .select('hash')
    .where('expires_at', '<=', new Date(now))
  await db
    .deleteFrom('passkey_challenges')
    .where('hash', 'in', expired.forUpdate().skipLocked())
    .execute()
  await db
    .insertInto('passkey_challenges')
    .values({ hash: keyOf(challenge), expires_at: new Date(now + CHALLENGE_MS) })
    .execute()
}

/** False for one that was never given, has expired, or has been spent. */
export async function spendChallenge(db: Db, challenge: Challenge, now: number): Promise<boolean> {
  const spent = await db
    .deleteFrom('passkey_challenges')
    .where('hash', '=', keyOf(challenge))
    .where('expires_at', '>', new Date(now))
    .returning('hash')
    .execute()
  return spent.length > 0
}
