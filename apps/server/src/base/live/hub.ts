import { randomUUID } from 'node:crypto'
import type { Topic } from '@nobunaga/protocol'
import type { Database } from '../db/database.ts'
import type { PresenceNews } from './presence.ts'

/** Says that something changed. It may be lost, so whoever hears one reads the database. */
export type Signal =
  | Topic
  /** On a game's channel: the game itself. */
  | { readonly topic: 'game' }
  /** On the channel `sign-outs`: this user has lost a sign-in. */
  | { readonly topic: 'signed-out'; readonly user: string }
  /** On a game's study channel, and only between servers. It is repeated, and not read. */
  | { readonly topic: 'presence'; readonly game: string; readonly news: PresenceNews }
  /** On every channel: signals from other servers may have been lost. */
  | { readonly topic: 'resync' }

export type Subscriber = (signal: Signal) => void

const PG_CHANNEL = 'nobunaga_signals'
const NOTIFY = 'select pg_notify($1, value) from json_array_elements_text($2::text::json)'
/** Under load, signals are gathered for this long. On a quiet server they leave at once. */
const GATHER_MS = 20
/** Where no other server has been heard for a while, it is unlikely that any waits for them. */
const GATHER_ALONE_MS = 250
const ALONE_AFTER_MS = 60_000
/** A server that hears signals says so this often, as it may have none of its own. */
const ANSWER_MS = 1000
/**
 * A payload holds 7,999 bytes. A channel takes at most 39, and all the rest 150. A presence takes
 * under 4,000, and has one channel.
 */
const CHANNELS_A_PAYLOAD = 200

/**
 * Passes signals on, here and to the other servers. A channel is a game's id, a user's id, `lobby`,
 * `sign-outs`, or `study` and a game's id.
 */
export class Hub {
  private readonly server = randomUUID()
  private readonly channels = new Map<string, Set<Subscriber>>()
  /** The channels for each signal, by its JSON, so that a repeated one goes out once. */
  private readonly outgoing = new Map<string, Set<string>>()
  private timer: NodeJS.Timeout | undefined
  private flushedAt = -Infinity
  private heardAt = -Infinity
  private answeredAt = -Infinity

  constructor(private readonly database: Database) {
    database.listen?.(
      PG_CHANNEL,
      (payload) => this.hear(payload),
      () => {
        for (const channel of this.channels.keys()) this.deliver(channel, { topic: 'resync' })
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
  publish(channel: string, signal: Signal): void {
    this.publishAll([channel], signal)
  }

  publishAll(channels: readonly string[], signal: Signal): void {
    for (const channel of channels) this.deliver(channel, signal)
    this.tellOthers(channels, signal)
  }

  tellOthers(channels: readonly string[], signal: Signal): void {
    if (!this.database.listen) return
    const json = JSON.stringify(signal)
    const gathered = this.outgoing.get(json) ?? new Set()
    for (const channel of channels) gathered.add(channel)
    this.outgoing.set(json, gathered)
    this.timer ??= setTimeout(() => void this.flush(), this.untilFlush())
  }

  async flush(): Promise<void> {
    clearTimeout(this.timer)
    this.timer = undefined
    this.flushedAt = performance.now()
    const payloads: string[] = []
    for (const [signal, gathered] of this.outgoing)
      for (const left = [...gathered]; left.length > 0;) {
        const channels = JSON.stringify(left.splice(0, CHANNELS_A_PAYLOAD))
        payloads.push(`${this.server}\n[${channels},${signal}]`)
      }
    this.outgoing.clear()
    if (payloads.length > 0) await this.notify(payloads)
  }

  private untilFlush(): number {
    const now = performance.now()
    const gap = now - this.heardAt < ALONE_AFTER_MS ? GATHER_MS : GATHER_ALONE_MS
    return Math.max(this.flushedAt + gap - now, 1)
  }

  private async notify(payloads: readonly string[]): Promise<void> {
    await this.database.query(NOTIFY, [PG_CHANNEL, JSON.stringify(payloads)]).catch(() => undefined)
  }

  private hear(payload: string): void {
    if (payload.startsWith(this.server)) return
    this.heardAt = performance.now()
    const lines = payload.split('\n').slice(1)
    if (lines.length > 0 && this.heardAt - this.answeredAt >= ANSWER_MS) {
      this.answeredAt = this.heardAt
      void this.notify([this.server])
    }
    for (const line of lines) {
      const [channels, signal] = JSON.parse(line) as [string[], Signal]
      for (const channel of channels) this.deliver(channel, signal)
    }
  }

  private deliver(channel: string, signal: Signal): void {
    for (const subscriber of this.channels.get(channel) ?? []) subscriber(signal)
  }
}
