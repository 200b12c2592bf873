import type { View } from '@nobunaga/protocol'
import { utcDate } from '../../apps/server/src/table/model/instant.ts'
import { ok, signUp, type Client } from '../../apps/server/test/support/client.ts'
import { crowdDeal } from '../../apps/server/test/support/deal-crowd.ts'
import { withDatabase } from '../../apps/server/test/support/dump.ts'
import { ServerProcess } from '../../apps/server/test/support/process.ts'
import { withPostgres } from './database.ts'
import { median, printTable, timed } from './figures.ts'

const CROWDS = [10, 100_000]
const WARM_UP = 200
const SAMPLES = 300

interface Day {
  readonly players: number
  readonly reader: Client
  readonly paths: Readonly<Record<string, string>>
}

/** A day's results with few players and with many. The two servers are asked by turns. */
export function deal(): Promise<void> {
  return withPostgres(async (fresh) => {
    await compare('PostgreSQL', async () => ({ DATABASE_URL: await fresh() }))
    await compare('The embedded database', () => Promise.resolve({}))
  })
}

async function compare(title: string, database: () => Promise<object>): Promise<void> {
  const servers: ServerProcess[] = []
  try {
    const days: Day[] = []
    for (const players of CROWDS) {
      const server = await ServerProcess.start({ RATE_LIMIT: 'off', ...(await database()) })
      servers.push(server)
      days.push(await dayOf(server, players))
    }
    const rows = days.map(({ players }): Record<string, number> => ({ Players: players }))
    for (const page of Object.keys(days[0]?.paths ?? {})) {
      const samples = days.map((): number[] => [])
      for (let n = 0; n < WARM_UP + SAMPLES; n++)
        for (const [index, { reader, paths }] of days.entries())
          samples[index]?.push(await timed(() => ok(reader.get(paths[page] as string))))
      rows.forEach((row, index) => (row[page] = median(samples[index]?.slice(WARM_UP) ?? [])))
    }
    printTable(`${title}: medians in ms`, rows)
  } finally {
    for (const server of servers) await server.remove()
  }
}

async function dayOf(server: ServerProcess, players: number): Promise<Day> {
  const reader = await signUp(server.url, 'Reader')
  const results = `/deals/${utcDate(Date.now())}`
  const { id } = await ok(reader.post(`${results}/games`))
  await playOut(reader, id)
  await server.kill('SIGTERM')
  await withDatabase(server.env, (database) => crowdDeal(database, players - 1))
  await server.start()
  return {
    players,
    reader,
    paths: { Results: results, 'What others chose': `/games/${id}/others` },
  }
}

async function playOut(player: Client, id: string): Promise<void> {
  const socket = await player.socket()
  let view: View = await socket.watch(id)
  while (view.status === 'playing') {
    const { version, legalMoves } = view
    if (legalMoves[0]) await ok(player.post(`/games/${id}/moves`, { version, move: legalMoves[0] }))
    view = await socket.view((later) => later.version > version)
  }
  socket.ws.close()
}
