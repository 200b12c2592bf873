// The server under measurement. Its parent can let time pass, and so wait for a write's jobs.
import { randomUUID } from 'node:crypto'
import { makeApp } from '../../../apps/server/src/program/app/app.ts'
import { makeLog } from '../../../apps/server/src/program/app/log.ts'
import { openDatabase } from '../../../apps/server/src/base/db/open.ts'
import { readSettings } from '../../../apps/server/src/base/settings.ts'
import type { TableEvent } from '../../../apps/server/src/table/model/events.ts'
import { times } from '../figures.ts'
import { setModerator } from '../../../apps/server/src/program/moderation/acts.ts'

const settings = readSettings(process.env)
const database = await openDatabase(settings)
const files = {
  worker: new URL('../../../apps/server/dist/worker.js', import.meta.url),
  web: new URL('../../../apps/web/dist/', import.meta.url),
}
const app = await makeApp({ settings, database, log: makeLog('error'), files })
const { clock, games, jobs } = app.services

async function eventsOf(game: string): Promise<TableEvent[]> {
  return (await games.store.loadStream(game)).stream.map(({ event }) => event)
}

const controls = {
  skip: (ms: number): void => clock.advance(ms),
  drain: (): Promise<void> => jobs.drain(),
  addModerator: (user: string): Promise<void> => setModerator(app.services, user, true),

  async isAnyJobDue(): Promise<boolean> {
    const due = database.db.selectFrom('jobs').where('due_at', '<=', new Date(clock.now()))
    return !!(await due.select('key').limit(1).executeTakeFirst())
  },

  /** Makes games that stand where another stood at a version. */
  async copy(game: string, version: number, count: number): Promise<string[]> {
    const events = (await eventsOf(game)).slice(0, version)
    return times(count, async () => (await games.create(randomUUID(), { events })).table.id)
  },

  /** Has the copies go on as the original did, all at once. */
  async catchUp(game: string, version: number, copies: string[]): Promise<void> {
    const events = (await eventsOf(game)).slice(version)
    await Promise.all(copies.map((id) => games.execute(id, () => ({ events }))))
  },
}
export type Controls = typeof controls

process.on('message', async ([name, args]: [keyof Controls, unknown[]]) => {
  process.send?.({ result: await Reflect.apply(controls[name], controls, args) })
})
process.on('disconnect', () => process.exit())
// On a busy machine, closing an idle connection can cross the request that reuses it.
app.http.server.keepAliveTimeout = 0
await app.start()
process.send?.('listening')
