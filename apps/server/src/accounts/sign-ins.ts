import { randomUUID } from 'node:crypto'
import { LRUCache } from 'lru-cache'
import { batched } from '../db/batch.ts'
import type { Db } from '../db/database.ts'
import type { Ground } from '../ground.ts'
import { RESYNC } from '../live/hub.ts'
import { hashOf, makeSecret } from './secret.ts'

export interface SignIn {
  readonly id: string
  readonly user: string
}

/** The hub's channel whose topics are the users who have lost a sign-in. */
export const SIGN_INS = 'sign-ins'

/** How long an ended sign-in may still work on another server, if the hint to it is lost. */
const TRUST_MS = 10_000

const FIND = `
  select id, user_id as user, token_hash as hash from sign_ins
  where token_hash = any ($1::text::text[])`

export class SignIns {
  private readonly cache = new LRUCache<string, SignIn>({ max: 20_000, ttl: TRUST_MS })
  private readonly lookUp: (hash: string) => Promise<SignIn | undefined>
  private endings = 0

  constructor(private readonly ground: Ground) {
    this.lookUp = batched((hashes) => this.lookUpAll(hashes), { lanes: 2, size: 200 })
    ground.hub.subscribe(SIGN_INS, (user) => {
      this.endings++
      for (const [hash, signIn] of [...this.cache])
        if (user === RESYNC || signIn.user === user) this.cache.delete(hash)
    })
  }

  /** Returns the token, which is not stored. `db` may be the caller's transaction. */
  async add(db: Db, user: string): Promise<string> {
    const token = makeSecret()
    const created_at = new Date(this.ground.clock.now())
    await db
      .insertInto('sign_ins')
      .values({ id: randomUUID(), user_id: user, token_hash: hashOf(token), created_at })
      .execute()
    return token
  }

  async find(token: string): Promise<SignIn | undefined> {
    const hash = hashOf(token)
    return this.cache.get(hash) ?? this.lookUp(hash)
  }

  /** Call it once sign-ins of a user are deleted. Every server then closes their sockets. */
  announceEnd(user: string): void {
    this.ground.hub.publish(SIGN_INS, user)
  }

  async stillValid(ids: readonly string[]): Promise<Set<string>> {
    const rows = await this.ground.database.query<{ id: string }>(
      'select id from sign_ins where id = any ($1::text::uuid[])',
      [`{${ids.join()}}`],
    )
    return new Set(rows.map((row) => row.id))
  }

  private async lookUpAll(hashes: string[]): Promise<(SignIn | undefined)[]> {
    const endings = this.endings
    const rows = await this.ground.database.query<SignIn & { hash: string }>(FIND, [
      `{${hashes.join()}}`,
    ])
    const found = new Map(rows.map(({ hash, id, user }) => [hash, { id, user }]))
    // A sign-in that ended during the query must not come back through the cache.
    if (endings === this.endings) for (const [hash, signIn] of found) this.cache.set(hash, signIn)
    return hashes.map((hash) => found.get(hash))
  }
}
