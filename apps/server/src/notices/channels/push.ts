import { createECDH, ECDH } from 'node:crypto'
import type { PushedNotice } from '@nobunaga/protocol'
import { LRUCache } from 'lru-cache'
import { hashOf } from '../../people/accounts/secret.ts'
import type { Db } from '../../base/db/database.ts'
import type { Context } from '../../base/context.ts'
import { shortened, type ComposedNotice } from '../message.ts'
import type { Post } from '../outbound/post.ts'
import type { Meaning } from '../outbound/undelivered.ts'

const CURVE = 'prime256v1'
const KEEP_SECONDS = 3 * 24 * 3600
/** A push holds 3,993 bytes. */
const MOST_BYTES = 3900
/** Half of a token's life. */
const TOKEN_REUSE_MS = 6 * 3600 * 1000
/** Edge's service throttles with 406. */
const MEANINGS: Partial<Record<number, Meaning>> = { 404: 'gone', 406: 'busy', 410: 'gone' }

const tokens = new LRUCache<string, { token: string; madeAt: number }>({ max: 1000 })

interface Keys {
  readonly publicKey: string
  readonly privateKey: string
}

/** The installation's own keys. The first server that needs them makes them. */
export async function pushKeys(db: Db): Promise<Keys> {
  const stored = await db
    .selectFrom('push_keys')
    .select(['public_key as publicKey', 'private_key as privateKey'])
    .executeTakeFirst()
  if (stored) return stored

  const pair = createECDH(CURVE)
  const public_key = pair.generateKeys('base64url')
  // Node.js drops leading zeros, and VAPID wants all 32 bytes.
  const secret = Buffer.from(pair.getPrivateKey('hex').padStart(64, '0'), 'hex')
  await db
    .insertInto('push_keys')
    .values({ name: 'vapid', public_key, private_key: secret.toString('base64url') })
    .onConflict((conflict) => conflict.doNothing())
    .execute()
  return pushKeys(db)
}

export function isPushKey(key: string): boolean {
  try {
    ECDH.convertKey(key, CURVE, 'base64url')
    return true
  } catch {
    return false
  }
}

export async function pushPost(
  context: Context,
  subscription: { endpoint: string; keys: { p256dh: string; auth: string } },
  message: ComposedNotice,
): Promise<Post> {
  const { generateRequestDetails } = await import('web-push')
  const { until = Infinity } = message
  const lasts = Math.ceil((until - context.clock.now()) / 1000)
  const payload = payloadOf(message, context.address.url)
  const { headers, body } = generateRequestDetails(subscription, payload, {
    TTL: Math.max(0, Math.min(lasts, KEEP_SECONDS)),
    urgency: 'high',
    // A phone that was off gets only each game's latest notice. The service must not learn the id.
    topic: message.game ? hashOf(message.game).slice(0, 32) : undefined,
  })
  const url = subscription.endpoint
  return {
    url,
    headers: { ...headers, Authorization: await tokenFor(context, new URL(url).origin) },
    body,
    meaningOf: ({ status }) => MEANINGS[status],
  }
}

/** A push service gets the same token for hours, as Apple's takes a new one only once an hour. */
async function tokenFor(context: Context, service: string): Promise<string> {
  const { getVapidHeaders } = await import('web-push')
  const { publicKey, privateKey } = await pushKeys(context.database.db)
  const contact = contactOf(context)
  const key = `${service} ${contact} ${publicKey}`
  const known = tokens.get(key)
  // By this machine's clock, as the token's end is.
  if (known && Math.abs(Date.now() - known.madeAt) < TOKEN_REUSE_MS) return known.token
  const token = getVapidHeaders(service, contact, publicKey, privateKey, 'aes128gcm').Authorization
  tokens.set(key, { token, madeAt: Date.now() })
  return token
}

function payloadOf({ kind, game, title, lines, path }: ComposedNotice, site: string): string {
  return shortened(lines, MOST_BYTES, (kept) => {
    const notice: PushedNotice = { kind, game, title, text: kept.join('\n'), url: site + path }
    return JSON.stringify(notice)
  })
}

/** Whom a push service may write to. Apple's refuses an address on localhost. */
function contactOf({ address, settings }: Context): string {
  if (address.url.startsWith('https:') && !address.localOnly) return address.url
  const from = settings.MAIL_FROM?.split(/[\s<>]/).find((word) => /^[^@]+@[^.]+\../.test(word))
  return `mailto:${from ?? 'nobunaga@example.org'}`
}
