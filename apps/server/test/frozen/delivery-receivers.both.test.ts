import { randomUUID } from 'node:crypto'
import { expect, test } from 'vitest'
import { hashOf } from '../../src/people/accounts/secret.ts'
import { acrossMigration } from './across-migration.ts'

/** The base64 of their hashes has both of the signs that an address-safe one replaces. */
const ADDRESSES = { email: 'お市@example.com', webhook: 'https://hooks.example.com/table' }

test('a stored delivery gets the receiver that a new one would have, and no other job any', async () => {
  const query = await acrossMigration('026-costs', async (query) => {
    const user = randomUUID()
    const store = (kind: string, key: string, channel: string) =>
      query(`insert into jobs values ($1, $2, $3::text::json, now())`, [
        kind,
        key,
        JSON.stringify({ channel }),
      ])
    await query(`insert into users values ($1, 'Oichi', now())`, [user])
    for (const [kind, address] of Object.entries(ADDRESSES)) {
      const channel = randomUUID()
      await query(
        `insert into channels (id, user_id, kind, address, place, state, language, created_at, failing)
         values ($1, $2, $3, $4, $3, 'on', 'en', now(), false)`,
        [channel, user, kind, address],
      )
      await store(`deliver-${kind}`, kind, channel)
      await store('tell', `no delivery of ${kind}`, channel)
    }
    await store('deliver-push', 'of a channel that is gone', randomUUID())
  })

  const rows = await query<any>('select key, receiver from jobs')
  const receivers = Object.fromEntries(rows.map(({ key, receiver }) => [key, receiver]))
  expect(receivers).toEqual({
    email: hashOf(ADDRESSES.email),
    webhook: hashOf(ADDRESSES.webhook),
    'no delivery of email': null,
    'no delivery of webhook': null,
    'of a channel that is gone': null,
  })
  expect(receivers.email + receivers.webhook).toMatch(/-.*_|_.*-/)
})
