import { Refusal, type Studying } from '@nobunaga/protocol'
import type { Context } from '../../base/context.ts'
import { isUuid } from '../../base/db/database.ts'
import { noSuchGame, type GameStore } from '../../play/games/store.ts'
import { refuse, type Watcher } from '../../play/sockets/rooms.ts'
import type { Studies } from '../../play/sockets/sockets.ts'
import { Circle } from './circle.ts'

const BEAT_MS = 3000

/** The finished games that this server's sockets have open. A socket is in one at a time. */
export class Circles implements Studies {
  private readonly byGame = new Map<string, Circle>()
  private readonly gameOf = new Map<Watcher, string>()
  private readonly timer = setInterval(() => this.beat(), BEAT_MS).unref()

  constructor(
    private readonly context: Context,
    private readonly store: GameStore,
  ) {}

  enter(viewer: Watcher, studying: Studying): void {
    const { game } = studying
    if (this.gameOf.get(viewer) !== game) this.leave(viewer)
    if (viewer.user === null)
      return refuse(viewer, game, new Refusal('not-signed-in', 'Sign in to study with others.'))
    if (!isUuid(game)) return refuse(viewer, game, noSuchGame())

    const circle = this.byGame.get(game) ?? new Circle(this.context, this.store, game)
    this.byGame.set(game, circle)
    this.gameOf.set(viewer, game)
    circle.enter(viewer, viewer.user, studying)
  }

  leave(viewer: Watcher): void {
    const circle = this.byGame.get(this.gameOf.get(viewer) ?? '')
    this.gameOf.delete(viewer)
    circle?.leave(viewer)
    if (circle?.isEmpty) this.end(circle)
  }

  beat(): void {
    for (const circle of this.byGame.values())
      if (circle.isEmpty) this.end(circle)
      else circle.beat()
  }

  /** Tells the other servers that everyone here has gone. */
  close(): void {
    clearInterval(this.timer)
    for (const viewer of this.gameOf.keys()) this.leave(viewer)
  }

  private end(circle: Circle): void {
    circle.close()
    this.byGame.delete(circle.game)
  }
}
