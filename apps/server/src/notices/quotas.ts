import { QUOTAS, Refusal, type Quota } from '@nobunaga/protocol'
import { sql, type RawBuilder } from 'kysely'
import { hashOf } from '../people/accounts/secret.ts'
import type { Context } from '../base/context.ts'

/**
 * One receiver's share of a quota. Quotas go by the receiver and lie in the database, so that more
 * accounts, more servers or a restart give no sender more.
 */
export interface Share {
  readonly quota: Quota
  readonly receiver: string
}

const keyOf = ({ quota, receiver }: Share): string => hashOf(`${quota} ${receiver}`)
const refillMs = ({ quota }: Share): number => QUOTAS[quota].refillMinutes * 60_000
const burstMs = (share: Share): number => (QUOTAS[share.quota].burst - 1) * refillMs(share)
const refill = (share: Share): RawBuilder<unknown> =>
  sql`make_interval(mins => ${QUOTAS[share.quota].refillMinutes}::integer)`

/** Takes one message from each share, or from none. Resolves to 0, or the milliseconds to wait. */
export async function takeShares(context: Context, shares: readonly Share[]): Promise<number> {
  for (const [n, share] of shares.entries()) {
    const wait = await take(context, share)
    if (wait === 0) continue
    await giveBack(context, shares.slice(0, n))
    return wait
  }
  return 0
}

/** For a message that someone is waiting for, and that is refused rather than held. */
export async function requireShare(context: Context, share: Share): Promise<void> {
  const retryAfter = context.rates.on ? Math.ceil((await take(context, share)) / 1000) : 0
  if (retryAfter > 0)
    throw new Refusal(
      'rate-limited',
      `This receiver has had enough of these for now. Try again in ${retryAfter} s.`,
      { retryAfter },
    )
}

/** For a message that bothered no one. */
export async function giveBack({ database }: Context, shares: readonly Share[]): Promise<void> {
  for (const share of shares)
    await database.db
      .updateTable('notice_quotas')
      .set({ full_at: sql`full_at - ${refill(share)}` })
      .where('key', '=', keyOf(share))
      .execute()
}

/** The milliseconds until a share has a message again, or 0. */
export async function waitFor({ database, clock }: Context, share: Share): Promise<number> {
  const row = await database.db
    .selectFrom('notice_quotas')
    .select('full_at')
    .where('key', '=', keyOf(share))
    .executeTakeFirst()
  return Math.max(0, (row?.full_at.getTime() ?? 0) - clock.now() - burstMs(share))
}

/** A token bucket, kept as the instant at which it is full again. */
async function take(context: Context, share: Share): Promise<number> {
  const { db } = context.database
  const now = context.clock.now()
  await db.deleteFrom('notice_quotas').where('full_at', '<=', new Date(now)).execute()
  const taken = await db
    .insertInto('notice_quotas')
    .values({ key: keyOf(share), full_at: new Date(now + refillMs(share)) })
    .onConflict((conflict) =>
      conflict
        .column('key')
        .doUpdateSet({ full_at: sql`notice_quotas.full_at + ${refill(share)}` })
        // A second to spare, as the request that won a race may have read a later time.
        .where('notice_quotas.full_at', '<=', new Date(now + burstMs(share) + 1000)),
    )
    .returning('key')
    .executeTakeFirst()
  return taken ? 0 : Math.max(1, await waitFor(context, share))
}

/** Many providers deliver `a.b+c@` to `ab@`. */
export function mailboxOf(email: string): string {
  const [local = '', domain] = email.split('@')
  return `${local.split('+')[0]?.replaceAll('.', '')}@${domain}`
}
