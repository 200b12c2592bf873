import { Refusal } from '@nobunaga/protocol'
import type { Context } from '../../base/context.ts'
import { secretOf } from '../../table/model/deal.ts'
import type { Table } from '../../table/model/table.ts'
import { requireSight } from '../games/secrecy.ts'

interface Viewer {
  readonly user: string | null
}

/** Which of one game's sockets may be shown it. A push cannot wait for the database, so this remembers. */
export class Door {
  private readonly passed = new WeakSet<Viewer>()

  constructor(private readonly context: Context) {}

  lets(table: Table, viewer: Viewer): boolean {
    return !secretOf(table, this.context.clock.now()) || this.passed.has(viewer)
  }

  /** Asks for those of whom it does not know yet. */
  async check<One extends Viewer>(
    table: Table,
    viewers: Iterable<One>,
    turnAway: (viewer: One, refusal: Refusal) => void,
  ): Promise<void> {
    for (const viewer of viewers) {
      if (this.lets(table, viewer)) continue
      try {
        await requireSight(this.context, table, viewer.user)
        this.passed.add(viewer)
      } catch (error) {
        if (!(error instanceof Refusal)) throw error
        turnAway(viewer, error)
      }
    }
  }
}
