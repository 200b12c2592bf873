import type { Passkey } from '@nobunaga/protocol'
import type { Db } from '../../../base/db/database.ts'

/** The oldest first. */
export async function passkeysOf(db: Db, user: string): Promise<Passkey[]> {
  const rows = await db
    .selectFrom('passkeys')
    .select(['id', 'label', 'domain', 'created_at', 'used_at'])
    .where('user_id', '=', user)
    .orderBy('created_at')
    .execute()
  return rows.map(({ id, label, domain, created_at, used_at }) => ({
    id,
    label,
    domain,
    createdAt: created_at.toISOString(),
    usedAt: used_at?.toISOString() ?? null,
  }))
}

/** When the account was offered a passkey. */
export async function passkeyOfferOf(db: Db, user: string): Promise<{ at: Date } | null> {
  const offer = db.selectFrom('passkey_offers').select('at').where('user_id', '=', user)
  return (await offer.executeTakeFirst()) ?? null
}
