import { LIMITS, Refusal, type ClientMessage } from '@nobunaga/protocol'
import { isUuid } from '../db/database.ts'
import { DatabaseAway } from '../db/errors.ts'
import type { Ground } from '../ground.ts'
import { RESYNC, type Subscriber } from '../live/hub.ts'
import type { Line } from '../live/line.ts'
import { viewsOf } from '../table/view.ts'
import type { Stored } from './change.ts'
import { noSuchGame, type GameStore } from './store.ts'
import { Watch } from './watch.ts'

/** The topic, on a game's channel, that says the game itself has changed. */
export const GAME = 'game'
/** Hints get lost, so the watched games are also compared with the database this often. */
const SWEEP_MS = 2000

type WatchMessage = Extract<ClientMessage, { type: 'watch' }>

export interface Viewer {
  readonly line: Line
  readonly user: string | null
  readonly watching: Set<string>
}

interface Room {
  readonly watches: Map<Viewer, Watch>
  readonly subscriber: Subscriber
  /** What everyone in the room has been shown, or 0 while someone waits for their first view. */
  revision: number
}

/** The sockets that watch each game, kept up to date. */
export class Rooms {
  private readonly rooms = new Map<string, Room>()
  private readonly timer = setInterval(() => void this.sweep(), SWEEP_MS).unref()
  private sweeping = false

  constructor(
    private readonly ground: Ground,
    private readonly store: GameStore,
  ) {}

  watch(viewer: Viewer, { game: id, since, patches }: WatchMessage): void {
    if (!viewer.watching.has(id) && viewer.watching.size >= LIMITS.watchedGames) {
      const detail = `A socket may watch ${LIMITS.watchedGames} games.`
      return refuse(viewer, id, new Refusal('too-many-watched', detail))
    }
    // Anything but a game's id could name another of the hub's channels.
    if (!isUuid(id)) return refuse(viewer, id, noSuchGame())
    const room = this.rooms.get(id) ?? this.open(id)
    room.watches.set(viewer, new Watch(since, patches))
    room.revision = 0
    viewer.watching.add(id)
    void this.refresh(id)
  }

  unwatch(viewer: Viewer, id: string): void {
    const room = this.rooms.get(id)
    viewer.watching.delete(id)
    if (!room?.watches.delete(viewer) || room.watches.size > 0) return
    this.rooms.delete(id)
    this.ground.hub.unsubscribe(id, room.subscriber)
  }

  show(game: Stored): void {
    const room = this.rooms.get(game.table.id)
    if (!room || game.revision <= room.revision) return
    const views = viewsOf(game)
    for (const [{ line, user }, watch] of room.watches) {
      const push = watch.pushFor(game, views(user))
      if (push) line.send(push)
    }
    room.revision = game.revision
  }

  close(): void {
    clearInterval(this.timer)
  }

  private open(id: string): Room {
    const watches = new Map<Viewer, Watch>()
    const subscriber: Subscriber = (topic) => {
      if (topic === GAME) void this.refresh(id)
      else if (topic === RESYNC) void this.sweep()
      else for (const { line } of watches.keys()) line.hear(`${topic}:${id}`)
    }
    const room = { watches, subscriber, revision: 0 }
    this.rooms.set(id, room)
    this.ground.hub.subscribe(id, subscriber)
    return room
  }

  private async refresh(id: string): Promise<void> {
    try {
      const loaded = await this.store.load(id)
      // A commit during the read may have been pushed to a client that has since watched anew.
      const cached = this.store.guess(id)
      this.show(cached && cached.revision > loaded.revision ? cached : loaded)
    } catch (error) {
      if (!(error instanceof Refusal)) return this.report(error)
      for (const viewer of this.rooms.get(id)?.watches.keys() ?? []) {
        refuse(viewer, id, error)
        this.unwatch(viewer, id)
      }
    }
  }

  private async sweep(): Promise<void> {
    if (this.sweeping || this.rooms.size === 0) return
    this.sweeping = true
    try {
      const revisions = await this.store.revisions([...this.rooms.keys()])
      const stale = revisions.filter(
        ({ id, revision }) => revision > (this.rooms.get(id)?.revision ?? revision),
      )
      await Promise.all(stale.map(({ id }) => this.refresh(id)))
    } catch (error) {
      this.report(error)
    }
    this.sweeping = false
  }

  /** The next sweep makes up for it. */
  private report(error: unknown): void {
    if (!(error instanceof DatabaseAway)) this.ground.log.error({ err: error }, 'A push failed')
  }
}

function refuse({ line }: Viewer, game: string, { code, message }: Refusal): void {
  line.send({ type: 'error', code, detail: message, game })
}
