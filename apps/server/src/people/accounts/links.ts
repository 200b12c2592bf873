import { Refusal, sharedLink, type User } from '@nobunaga/protocol'
import type { LinkKind } from '../../base/db/account-tables.ts'
import type { Db } from '../../base/db/database.ts'
import { hashOf, makeSecret } from './secret.ts'
import { plainCode } from './short-code.ts'

export interface NewLink {
  readonly user: string
  readonly kind: LinkKind
  readonly now: number
  /** `null` for a link that lasts until it is replaced. */
  readonly lifetimeMs: number | null
  /** The path of the app at which the link ends up. */
  readonly next?: string
  /** A short code that may be typed in place of the link. */
  readonly code?: string
}

/**
 * Stores a sign-in link below `base`, and returns it. Its secret is the fragment, which reaches no
 * server's log, and only a POST spends it, so a mail scanner's visit does not.
 */
export async function makeLink(db: Db, base: string, link: NewLink): Promise<string> {
  const { user, kind, now, lifetimeMs, next, code } = link
  const secret = makeSecret()
  await db
    .deleteFrom('sign_in_links')
    .where('user_id', '=', user)
    .where('expires_at', '<=', new Date(now))
    .execute()
  await db
    .insertInto('sign_in_links')
    .values({
      secret_hash: hashOf(secret),
      code_hash: code && hashOf(plainCode(code)),
      user_id: user,
      kind,
      created_at: new Date(now),
      expires_at: lifetimeMs === null ? null : new Date(now + lifetimeMs),
    })
    .execute()
  return sharedLink(base, `/sign-in${next ? `?next=${encodeURIComponent(next)}` : ''}#${secret}`)
}

export async function recoveryMadeAt(db: Db, user: string): Promise<string | null> {
  const link = await db
    .selectFrom('sign_in_links')
    .select('created_at')
    .where('user_id', '=', user)
    .where('kind', '=', 'recovery')
    .executeTakeFirst()
  return link?.created_at.toISOString() ?? null
}

export async function voidLinks(db: Db, user: string, ...kinds: LinkKind[]): Promise<void> {
  await db
    .deleteFrom('sign_in_links')
    .where('user_id', '=', user)
    .where('kind', 'in', kinds)
    .execute()
}

interface Link {
  readonly user: User
  readonly kind: LinkKind
  readonly hash: string
}

/** The link that has this secret or short code. */
export async function findLink(db: Db, secret: string, now: number): Promise<Link> {
  const row = await db
    .selectFrom('sign_in_links')
    .innerJoin('users', 'users.id', 'user_id')
    .select(['id', 'name', 'kind', 'secret_hash'])
    .where((eb) => eb.or({ secret_hash: hashOf(secret), code_hash: hashOf(plainCode(secret)) }))
    .where((eb) => eb('expires_at', 'is', null).or('expires_at', '>', new Date(now)))
    .executeTakeFirst()
  if (!row?.name) throw deadLink()
  return { user: { id: row.id, name: row.name }, kind: row.kind, hash: row.secret_hash }
}

/** Of two requests that spend one link, only one deletes its row. A recovery link is never spent. */
export async function spendLink(db: Db, { kind, hash }: Link): Promise<void> {
  if (kind === 'recovery') return
  const spent = await db
    .deleteFrom('sign_in_links')
    .where('secret_hash', '=', hash)
    .returning('kind')
    .executeTakeFirst()
  if (!spent) throw deadLink()
}

function deadLink(): Refusal {
  return new Refusal('dead-link', 'This link or code is wrong, has expired, or has been used.')
}
