import { randomUUID } from 'node:crypto'
import { LIMITS, Refusal, type ServerMessage, type Studying } from '@nobunaga/protocol'
import type { Context } from '../../base/context.ts'
import { DatabaseAway } from '../../base/db/errors.ts'
import type { Subscriber } from '../../base/live/hub.ts'
import type { Presence, PresenceNews } from '../../base/live/presence.ts'
import type { GameStore } from '../../play/games/store.ts'
import { Door } from '../../play/sockets/door.ts'
import { refuse, type Watcher } from '../../play/sockets/rooms.ts'
import type { Table } from '../../table/model/table.ts'
import { Gathering } from './company.ts'
import { peopleAt, playersOf, type People } from './people.ts'

/** However fast its clients send, a circle tells its sockets and the other servers this seldom. */
const GAP_MS = 50

/** A socket of this server. */
interface Visit {
  readonly presence: Presence
  /** The version that the other servers were last told of. */
  relayed?: number
  /** What the socket was last sent. */
  shown?: string
}

/** Those who have one finished game open, as this server knows them. */
export class Circle {
  private readonly visits = new Map<Watcher, Visit>()
  private readonly elsewhere = new Map<string, { presence: Presence; heardAt: number }>()
  private readonly channel: string
  private readonly door: Door
  private readonly subscriber: Subscriber = (signal) => {
    if (signal.topic === 'presence') this.hear(signal.news)
    else if (signal.topic === 'resync') this.tellOthers({ kind: 'who' })
  }
  private table: Table | undefined
  private players: readonly string[] | undefined
  private people: People = { known: new Map(), blocks: [] }
  private reading = false
  /** The other servers are to be told of everyone, changed or not. */
  private repeating = false
  private timer: NodeJS.Timeout | undefined
  private toldAt = -Infinity

  constructor(
    private readonly context: Context,
    private readonly store: GameStore,
    readonly game: string,
  ) {
    this.channel = `study ${game}`
    this.door = new Door(context)
    context.hub.subscribe(this.channel, this.subscriber)
    this.tellOthers({ kind: 'who' })
  }

  get isEmpty(): boolean {
    return this.visits.size === 0
  }

  enter(viewer: Watcher, user: string, { tab, doing, pass, lead }: Studying): void {
    const now = this.context.clock.now()
    const visit = this.visits.get(viewer)
    const { id, arrived, version } = visit?.presence ?? {
      id: randomUUID(),
      arrived: now,
      version: 0,
    }
    const claim = lead && { ...lead, since: this.claimOf(lead.since, visit?.presence) }
    const presence = { id, user, tab, arrived, version: version + 1, doing, pass, lead: claim }
    if (!visit) this.dropEarlier(presence)
    this.visits.set(viewer, { ...visit, presence })
    if (!this.players) void this.read()
    this.changed()
  }

  leave(viewer: Watcher): void {
    const visit = this.visits.get(viewer)
    if (visit) this.relay(visit, false)
    this.visits.delete(viewer)
    this.changed()
  }

  /** Makes up for lost signals and dead servers, and notices blocks and new names. */
  beat(): void {
    const oldest = this.context.clock.now() - LIMITS.studySilenceSeconds * 1000
    for (const [id, { heardAt }] of this.elsewhere) if (heardAt < oldest) this.elsewhere.delete(id)
    this.repeat()
    if (!this.players || this.visits.size + this.elsewhere.size > 1) void this.read()
  }

  close(): void {
    clearTimeout(this.timer)
    this.context.hub.unsubscribe(this.channel, this.subscriber)
  }

  private get presences(): Presence[] {
    const here = [...this.visits].flatMap(([viewer, visit]) => (this.isAtDoor(viewer) ? [] : visit))
    return [...here, ...this.elsewhere.values()].map(({ presence }) => presence)
  }

  private isAtDoor(viewer: Watcher): boolean {
    return this.table !== undefined && !this.door.lets(this.table, viewer)
  }

  /** No client can name a time to come, so the lead can always be taken from it. */
  private claimOf(since: number | undefined, before: Presence | undefined): number {
    const now = this.context.clock.now()
    if (since !== undefined) return since === before?.lead?.since ? since : Math.min(since, now)
    return this.presences.reduce((next, { lead }) => Math.max(next, (lead?.since ?? 0) + 1), now)
  }

  /** A socket whose line was cut looks open for a minute, while its tab has long had another. */
  private dropEarlier(later: Presence): void {
    const isEarlier = ({ id, user, tab, arrived }: Presence): boolean =>
      id !== later.id && user === later.user && tab === later.tab && arrived <= later.arrived
    for (const [viewer, { presence }] of this.visits) if (isEarlier(presence)) this.leave(viewer)
    for (const [id, { presence }] of this.elsewhere)
      if (isEarlier(presence)) this.elsewhere.delete(id)
  }

  private hear(news: PresenceNews): void {
    if (news.kind === 'who') return this.repeat()
    if (news.kind === 'gone') this.elsewhere.delete(news.id)
    else {
      const { presence } = news
      if (presence.version < (this.elsewhere.get(presence.id)?.presence.version ?? 0)) return
      this.dropEarlier(presence)
      this.elsewhere.set(presence.id, { presence, heardAt: this.context.clock.now() })
    }
    this.changed()
  }

  private repeat(): void {
    this.repeating = true
    this.changed()
  }

  private changed(): void {
    const wait = Math.max(this.toldAt + GAP_MS - performance.now(), 0)
    this.timer ??= setTimeout(() => this.tell(), wait).unref()
  }

  private tell(): void {
    this.timer = undefined
    this.toldAt = performance.now()
    if (!this.players) return
    const { presences, people } = this
    // Whoever comes back is read anew, as they may have been blocked meanwhile.
    const present = new Set(presences.map(({ user }) => user))
    const known = new Map([...people.known].filter(([user]) => present.has(user)))
    this.people = { ...people, known }
    const gathering = new Gathering(presences, this.players, this.people)
    const users = gathering.admitted.map(({ user }) => user)
    const isUnread = (user: string): boolean => !known.has(user)
    if (users.some(isUnread)) void this.read(users)

    for (const [viewer, visit] of this.visits) {
      if (this.isAtDoor(viewer)) {
        void this.read()
        continue
      }
      const { presence } = visit
      const isAdmitted = gathering.admitted.includes(presence)
      this.relay(visit, isAdmitted)
      if (isAdmitted && isUnread(presence.user)) continue
      const message: ServerMessage = {
        type: 'company',
        game: this.game,
        ...gathering.shownTo(presence),
      }
      const json = JSON.stringify(message)
      if (json !== visit.shown) viewer.connection.write(json)
      visit.shown = json
    }
    this.repeating = false
  }

  private relay(visit: Visit, isAdmitted: boolean): void {
    const { presence, relayed } = visit
    if (isAdmitted && (this.repeating || relayed !== presence.version))
      this.tellOthers({ kind: 'here', presence })
    if (!isAdmitted && relayed) this.tellOthers({ kind: 'gone', id: presence.id })
    visit.relayed = isAdmitted ? presence.version : undefined
  }

  private tellOthers(news: PresenceNews): void {
    this.context.hub.tellOthers([this.channel], { topic: 'presence', game: this.game, news })
  }

  private async read(newcomers: readonly string[] = []): Promise<void> {
    if (this.reading) return
    this.reading = true
    try {
      const game = await this.store.load(this.game)
      this.table = game.table
      await this.door.check(game.table, this.visits.keys(), (viewer, refusal) =>
        this.turnAway(viewer, refusal),
      )
      if (!game.table.result) throw new Refusal('not-over', 'Only a finished game can be studied.')
      const players = playersOf(game.table)
      const present = new Set(this.presences.map(({ user }) => user))
      const wanted = new Set([...players, ...this.people.known.keys(), ...newcomers])
      const users = [...wanted].filter((user) => present.has(user))
      if (users.length > 0) this.people = await peopleAt(this.context.database.db, game, users)
      this.players = players
      this.changed()
    } catch (error) {
      this.fail(error)
    }
    this.reading = false
  }

  private turnAway(viewer: Watcher, refusal: Refusal): void {
    refuse(viewer, this.game, refusal)
    this.leave(viewer)
  }

  /** The next beat reads again. */
  private fail(error: unknown): void {
    if (error instanceof Refusal) {
      for (const viewer of this.visits.keys()) this.turnAway(viewer, error)
    } else if (!(error instanceof DatabaseAway))
      this.context.log.error({ err: error }, 'Reading who studies a game failed')
  }
}
