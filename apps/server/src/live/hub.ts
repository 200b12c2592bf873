import { randomBytes } from 'node:crypto'
import type { Database } from '../db/database.ts'

export type Subscriber = (topic: string) => void

/** Told to every subscriber when hints from other servers may have been lost. */
export const RESYNC = 'resync'

const PG_CHANNEL = 'nobunaga'
const NOTIFY = 'select pg_notify($1, value) from json_array_elements_text($2::text::json)'
/** Under load, hints are gathered for this long. On a quiet server they leave at once. */
const GATHER_MS = 20
/** A payload holds 7,999 bytes, and a hint takes under 90. */
const HINTS_A_PAYLOAD = 80

/**
 * Says that something changed, here and on the other servers. A channel is a game's id, a user's
 * id, `lobby` or `sign-ins`. A hint carries no data, and may be lost: whoever hears one reads the
 * database. Sockets pass a topic on as `changed`, and `chat:ID` as the topic `chat` of game ID.
 */
export class Hub {
  private readonly server = randomBytes(6).toString('hex')
  private readonly channels = new Map<string, Set<Subscriber>>()
  private readonly outgoing = new Set<string>()
  private timer: NodeJS.Timeout | undefined
  private flushedAt = 0

  constructor(private readonly database: Database) {
    database.listen?.(
      PG_CHANNEL,
      (payload) => this.hear(payload),
      () => {
        for (const channel of this.channels.keys()) this.deliver(channel, RESYNC)
      },
    )
  }

  subscribe(channel: string, subscriber: Subscriber): void {
    this.channels.set(channel, (this.channels.get(channel) ?? new Set()).add(subscriber))
  }

  unsubscribe(channel: string, subscriber: Subscriber): void {
    const subscribers = this.channels.get(channel)
    if (subscribers?.delete(subscriber) && subscribers.size === 0) this.channels.delete(channel)
  }

  /** Call it after the commit. */
  publish(channel: string, topic: string): void {
    this.deliver(channel, topic)
    this.tellOthers(channel, topic)
  }

  tellOthers(channel: string, topic: string): void {
    if (!this.database.listen) return
    this.outgoing.add(`${channel} ${topic}`)
    this.timer ??= setTimeout(
      () => void this.flush(),
      Math.max(this.flushedAt + GATHER_MS - performance.now(), 1),
    )
  }

  async flush(): Promise<void> {
    clearTimeout(this.timer)
    this.timer = undefined
    this.flushedAt = performance.now()
    const hints = [...this.outgoing]
    this.outgoing.clear()
    const payloads: string[] = []
    while (hints.length > 0)
      payloads.push([this.server, ...hints.splice(0, HINTS_A_PAYLOAD)].join('\n'))
    if (payloads.length === 0) return
    await this.database.query(NOTIFY, [PG_CHANNEL, JSON.stringify(payloads)]).catch(() => undefined)
  }

  private hear(payload: string): void {
    if (payload.startsWith(this.server)) return
    for (const hint of payload.split('\n').slice(1)) {
      const [channel = '', topic = ''] = hint.split(' ')
      this.deliver(channel, topic)
    }
  }

  private deliver(channel: string, topic: string): void {
    for (const subscriber of this.channels.get(channel) ?? []) subscriber(topic)
  }
}
