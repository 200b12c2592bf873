import type { Outage } from '@nobunaga/protocol'
import { sql } from 'kysely'
import type { Logger } from 'pino'
import type { Db } from '../db/database.ts'

const BEAT_MS = 5 * 60_000
/** A longer gap between beats means that no server ran, or that the database was away. */
const GAP_MS = 2 * BEAT_MS
const REMEMBERED = 1000

const NOW = sql<Date>`now()`

/** Notes that a server runs. All servers prolong the same stretch. */
export class Uptime {
  private timer: NodeJS.Timeout | undefined

  constructor(
    private readonly db: Db,
    private readonly log: Logger,
  ) {}

  async start(): Promise<void> {
    this.timer = setInterval(() => void this.beat(), BEAT_MS)
    await this.beat()
  }

  stop(): void {
    clearInterval(this.timer)
  }

  private async beat(): Promise<void> {
    try {
      const { numUpdatedRows } = await this.db
        .updateTable('uptimes')
        .set({ until: NOW })
        .where('until', '>', sql<Date>`now() - ${sql.lit(`${GAP_MS} ms`)}::interval`)
        .executeTakeFirstOrThrow()
      if (numUpdatedRows > 0) return
      await this.db
        .insertInto('uptimes')
        .values({ since: NOW, until: NOW })
        .onConflict((conflict) => conflict.doNothing())
        .execute()
    } catch (error) {
      this.log.debug({ err: error }, 'Noting the uptime failed')
    }
  }
}

/** The gaps between the stretches. The present ends the last, as a server may just have woken. */
export async function outagesOf(db: Db): Promise<Outage[]> {
  const stretches = await db
    .selectFrom('uptimes')
    .select(['since', 'until'])
    .unionAll(db.selectNoFrom([NOW.as('since'), NOW.as('until')]))
    .orderBy('since', 'desc')
    .limit(REMEMBERED)
    .execute()
  return stretches.reverse().flatMap(({ since }, n) => {
    const from = stretches[n - 1]?.until
    if (!from || since.getTime() - from.getTime() < GAP_MS) return []
    return { from: from.toISOString(), until: since.toISOString() }
  })
}
