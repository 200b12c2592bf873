import { LIMITS, Refusal } from '@nobunaga/protocol'
import { isUuid } from '../../base/db/database.ts'
import { DatabaseAway } from '../../base/db/errors.ts'
import type { Context } from '../../base/context.ts'
import type { Subscriber } from '../../base/live/hub.ts'
import type { Table } from '../../table/model/table.ts'
import type { Connection } from './connection.ts'
import { Door } from './door.ts'
import type { StoredGame } from '../games/change.ts'
import { Push, type PushedGame, type Watch } from './push.ts'
import { noSuchGame, type GameStore } from '../games/store.ts'

/** Signals get lost, so the watched games are also compared with the database this often. */
const SWEEP_MS = 2000

export interface Watcher {
  readonly connection: Connection
  readonly user: string | null
  readonly watching: Set<string>
}

interface Room {
  readonly watches: Map<Watcher, Watch>
  readonly subscriber: Subscriber
  readonly door: Door
  /** Those who wait for their first view. All others have been `shown` the same. */
  readonly arrivals: Set<Watcher>
  shown?: PushedGame
}

/** The sockets that watch each game, kept up to date. */
export class Rooms {
  private readonly rooms = new Map<string, Room>()
  private readonly timer = setInterval(() => void this.sweep(), SWEEP_MS).unref()
  private sweeping = false

  constructor(
    private readonly context: Context,
    private readonly store: GameStore,
  ) {}

  watch(viewer: Watcher, watch: Watch): void {
    const id = watch.game
    if (!viewer.watching.has(id) && viewer.watching.size >= LIMITS.watchedGames) {
      const detail = `A socket may watch ${LIMITS.watchedGames} games.`
      return refuse(viewer, id, new Refusal('too-many-watched', detail))
    }
    // Anything but a game's id could name another of the hub's channels.
    if (!isUuid(id)) return refuse(viewer, id, noSuchGame())
    const room = this.rooms.get(id) ?? this.open(id)
    room.watches.set(viewer, watch)
    viewer.watching.add(id)
    // Those who arrive together share one read.
    if (room.arrivals.size === 0) void this.refresh(id)
    room.arrivals.add(viewer)
  }

  unwatch(viewer: Watcher, id: string): void {
    const room = this.rooms.get(id)
    viewer.watching.delete(id)
    room?.arrivals.delete(viewer)
    if (!room?.watches.delete(viewer) || room.watches.size > 0) return
    this.rooms.delete(id)
    this.context.hub.unsubscribe(id, room.subscriber)
  }

  show(latest: StoredGame): void {
    const room = this.rooms.get(latest.table.id)
    if (!room) return
    const { shown, watches, arrivals, door } = room
    const stale = shown && latest.revision < shown.game.revision
    const push = new Push(stale ? shown.game : latest, shown)
    room.shown = { game: push.game, common: push.common }
    const changed = push.visible
    for (const [viewer, watch] of watches) {
      if (!door.lets(latest.table, viewer)) continue
      if (arrivals.delete(viewer))
        viewer.connection.write(push.view(viewer.user, watch.since, watch.candidates))
      else if (changed) viewer.connection.write(push.next(viewer.user, watch))
    }
  }

  /** The open tables that are watched here, and by whom. */
  *waiting(): Iterable<{ table: Table; watchers: (string | null)[] }> {
    for (const { shown, watches } of this.rooms.values())
      if (shown?.game.table.status === 'open')
        yield { table: shown.game.table, watchers: [...watches.keys()].map(({ user }) => user) }
  }

  close(): void {
    clearInterval(this.timer)
  }

  private open(id: string): Room {
    const watches = new Map<Watcher, Watch>()
    const subscriber: Subscriber = (signal) => {
      if (signal.topic === 'game') void this.refresh(id)
      else if (signal.topic === 'resync') void this.sweep()
      else for (const { connection } of watches.keys()) connection.hear(signal)
    }
    const room = { watches, subscriber, door: new Door(this.context), arrivals: new Set<Watcher>() }
    this.rooms.set(id, room)
    this.context.hub.subscribe(id, subscriber)
    return room
  }

  private async refresh(id: string): Promise<void> {
    try {
      const loaded = await this.store.load(id)
      const room = this.rooms.get(id)
      await room?.door.check(loaded.table, room.arrivals, (viewer, refusal) =>
        this.turnAway(viewer, id, refusal),
      )
      // A commit during the read may have been pushed to a client that has since watched anew.
      const cached = this.store.cached(id)
      this.show(cached && cached.revision > loaded.revision ? cached : loaded)
    } catch (error) {
      if (!(error instanceof Refusal)) return this.report(error)
      for (const viewer of this.rooms.get(id)?.watches.keys() ?? [])
        this.turnAway(viewer, id, error)
    }
  }

  private turnAway(viewer: Watcher, id: string, refusal: Refusal): void {
    refuse(viewer, id, refusal)
    this.unwatch(viewer, id)
  }

  private async sweep(): Promise<void> {
    if (this.sweeping || this.rooms.size === 0) return
    this.sweeping = true
    try {
      const revisions = await this.store.revisions([...this.rooms.keys()])
      const stale = revisions.filter(({ id, revision }) => {
        const room = this.rooms.get(id)
        return room && (room.arrivals.size > 0 || revision > (room.shown?.game.revision ?? 0))
      })
      await Promise.all(stale.map(({ id }) => this.refresh(id)))
    } catch (error) {
      this.report(error)
    }
    this.sweeping = false
  }

  /** The next sweep makes up for it. */
  private report(error: unknown): void {
    if (!(error instanceof DatabaseAway)) this.context.log.error({ err: error }, 'A push failed')
  }
}

export function refuse({ connection }: Watcher, game: string, { code, message }: Refusal): void {
  connection.send({ type: 'error', code, detail: message, game })
}
