import { sql } from 'kysely'
import type { Db } from './database.ts'

/** Runs work of the same key one by one, within this process. */
export class Serial {
  private readonly queues = new Map<string, Promise<unknown>>()

  run<T>(key: string, work: () => Promise<T>): Promise<T> {
    const result = this.queues.get(key)?.then(work) ?? work()
    const leave = (): void => void (this.queues.get(key) === last && this.queues.delete(key))
    const last: Promise<void> = result.then(leave, leave)
    this.queues.set(key, last)
    return result
  }
}

const serials = new WeakMap<Db, Serial>()

/**
 * A transaction that no other of the same key overlaps, on any server, so that what it has counted
 * still holds when it inserts. Those that wait do so here, where they hold no connection.
 */
export function exclusively<T>(db: Db, key: string, work: (trx: Db) => Promise<T>): Promise<T> {
  const serial = serials.get(db) ?? new Serial()
  serials.set(db, serial)
  return serial.run(key, () =>
    db
      .transaction()
      .setIsolationLevel('read committed')
      .execute(async (trx) => {
        await sql`select pg_advisory_xact_lock(hashtextextended(${key}, 0))`.execute(trx)
        return work(trx)
      }),
  )
}
