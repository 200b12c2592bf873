import { randomUUID } from 'node:crypto'
import { LIMITS, Refusal, type Scope, type User } from '@nobunaga/protocol'
import type { NotNull } from 'kysely'
import { LRUCache } from 'lru-cache'
import { batched } from '../../base/db/batch.ts'
import type { Condition } from '../../base/db/condition.ts'
import { among, type Db } from '../../base/db/database.ts'
import type { Context } from '../../base/context.ts'
import { deviceOf } from './device.ts'
import { hashOf, makeSecret } from './secret.ts'
import { noteSightings, USE_MS } from './sightings.ts'

export interface SignIn {
  readonly id: string
  readonly user: string
  readonly scope: Scope
}

interface NewSignIn {
  readonly user: string
  readonly kind: 'browser' | 'token'
  readonly scope: Scope
  readonly label: string | null
}

interface SignedIn {
  readonly user: User
  readonly token: string
}

interface ClaimWatch {
  readonly isClaimed: Condition
  /** Hears of a visit by someone whose seat is claimed, before their request goes on. */
  readonly onVisit: (user: string) => Promise<void>
}

interface Wanted {
  readonly hash: string
  readonly isVisit: boolean
}

/** How long an ended sign-in may still work on another server, if the signal to it is lost. */
const TRUST_MS = 10_000

/** Makes changes to one account take turns, until the transaction ends. */
export async function lockUser(trx: Db, user: string): Promise<{ name: string }> {
  const row = await trx
    .selectFrom('users')
    .select(['name', 'banned_at'])
    .where('id', '=', user)
    .forNoKeyUpdate()
    .executeTakeFirst()
  if (!row?.name) throw new Refusal('not-signed-in', 'This account has been erased.')
  if (row.banned_at) throw new Refusal('banned', 'The host has banned this account.')
  return { name: row.name }
}

/** The same, for a request that adds or ends a way in. Its own sign-in may have ended meanwhile. */
export async function lockAsCaller(
  trx: Db,
  { user, signIn }: { readonly user: string; readonly signIn: SignIn | null },
): Promise<void> {
  await lockUser(trx, user)
  const own = trx
    .selectFrom('sign_ins')
    .select('id')
    .where('id', '=', signIn?.id ?? null)
  if (!(await own.executeTakeFirst())) throw new Refusal('not-signed-in', 'This sign-in has ended.')
}

export class SignIns {
  private readonly cache = new LRUCache<string, { signIn: SignIn; visited: boolean }>({
    max: 20_000,
    ttl: TRUST_MS,
  })
  private readonly lookUp: (wanted: Wanted) => Promise<SignIn | undefined>
  private endings = 0

  constructor(
    private readonly context: Context,
    private readonly claims: ClaimWatch,
  ) {
    this.lookUp = batched((wanted) => this.lookUpAll(wanted), { lanes: 2, size: 200 })
    this.onEnded((user) => {
      this.endings++
      for (const [hash, { signIn }] of [...this.cache])
        if (user === null || signIn.user === user) this.cache.delete(hash)
    })
  }

  /** Returns the token, which is not stored. `db` may be the caller's transaction. */
  async add(
    db: Db,
    { user, kind, scope, label }: NewSignIn,
    token = makeSecret(),
  ): Promise<string> {
    const created_at = new Date(this.context.clock.now())
    await db
      .insertInto('sign_ins')
      .values({
        id: randomUUID(),
        user_id: user,
        token_hash: hashOf(token),
        created_at,
        kind,
        scope,
        label,
      })
      .execute()
    return token
  }

  /** A browser is its owner's own, and can do everything. */
  addBrowser(db: Db, user: string, userAgent?: string, token?: string): Promise<string> {
    const label = deviceOf(userAgent)
    return this.add(db, { user, kind: 'browser', scope: 'account', label }, token)
  }

  /** The sign-in that an earlier try of the same request made, unless it has ended since. */
  async madeBy(db: Db, token: string | undefined): Promise<SignedIn | undefined> {
    if (!token) return undefined
    const user = await db
      .selectFrom('sign_ins')
      .innerJoin('users', 'users.id', 'user_id')
      .select(['users.id', 'name'])
      .where('token_hash', '=', hashOf(token))
      .$narrowType<{ name: NotNull }>()
      .executeTakeFirst()
    return user && { user, token }
  }

  /** Makes room for one more browser. Refusing it would lock out a player who keeps losing cookies. */
  async endIdlest(db: Db, user: string): Promise<boolean> {
    const idlest = db
      .selectFrom('sign_ins')
      .select('id')
      .where('user_id', '=', user)
      .where('kind', '=', 'browser')
      .orderBy((eb) => eb.fn.coalesce('used_at', 'created_at'), 'desc')
      .offset(LIMITS.browsers - 1)
    const ended = await db
      .deleteFrom('sign_ins')
      .where('id', 'in', idlest)
      .returning('id')
      .execute()
    return ended.length > 0
  }

  /** A visit is a sign of life, which is noted and ends the keys to one's seats. */
  async find(token: string, isVisit = true): Promise<SignIn | undefined> {
    const hash = hashOf(token)
    const known = this.cache.get(hash)
    return known && (known.visited || !isVisit) ? known.signIn : this.lookUp({ hash, isVisit })
  }

  /** Has every server look a user's sign-ins up again, so that none misses their next visit. */
  forget(user: string): void {
    this.context.hub.publish('sign-outs', { topic: 'signed-out', user })
  }

  /** Call it once sign-ins of a user are deleted. Every server then closes their sockets. */
  announceEnd(user: string): void {
    this.forget(user)
    this.context.hub.publish(user, { topic: 'sign-ins' })
  }

  /** Tells whose sign-in has ended, or `null` where it may be anyone's. */
  onEnded(listener: (user: string | null) => void): void {
    this.context.hub.subscribe('sign-outs', (signal) =>
      listener('user' in signal ? signal.user : null),
    )
  }

  async stillValid(ids: readonly string[]): Promise<Set<string>> {
    const { db } = this.context.database
    const rows = await db
      .selectFrom('sign_ins')
      .select('id')
      .where('id', 'in', among(ids, 'uuid'))
      .execute()
    return new Set(rows.map((row) => row.id))
  }

  private async lookUpAll(wanted: Wanted[]): Promise<(SignIn | undefined)[]> {
    const hashes = wanted.map(({ hash }) => hash)
    const visits = new Set(wanted.flatMap(({ hash, isVisit }) => (isVisit ? hash : [])))
    const endings = this.endings
    const rows = await this.context.database.db
      .selectFrom('sign_ins')
      .select(['id', 'user_id as user', 'scope', 'token_hash as hash', 'used_at'])
      .select((eb) => eb.parens(this.claims.isClaimed(eb.ref('sign_ins.user_id'))).as('isClaimed'))
      .where('token_hash', 'in', among(hashes, 'text'))
      .execute()
    const visitors = rows.filter(({ hash }) => visits.has(hash))
    await this.markUsed(visitors)
    const claimed = new Set(visitors.flatMap(({ user, isClaimed }) => (isClaimed ? user : [])))
    await Promise.all([...claimed].map(this.claims.onVisit))
    const found = new Map(rows.map(({ hash, id, user, scope }) => [hash, { id, user, scope }]))
    // A sign-in that ended during the query must not come back through the cache.
    if (endings === this.endings)
      for (const [hash, signIn] of found)
        this.cache.set(hash, { signIn, visited: visits.has(hash) })
    return hashes.map((hash) => found.get(hash))
  }

  private async markUsed(rows: readonly (SignIn & { used_at: Date | null })[]): Promise<void> {
    const now = this.context.clock.now()
    const due = rows.filter(({ used_at }) => now - Number(used_at) > USE_MS)
    if (due.length === 0) return
    const ids = due.map(({ id }) => id)
    const users = due.map(({ user }) => user)
    const { db } = this.context.database
    const used = db.selectFrom('sign_ins').select('id').where('id', 'in', among(ids, 'uuid'))
    // A database that cannot be written to can still be read from.
    await db
      .updateTable('sign_ins')
      .set({ used_at: new Date(now) })
      .where('id', 'in', used.forUpdate().skipLocked())
      .execute()
      .then(() => noteSightings(db, users, now))
      .catch(() => null)
  }
}
