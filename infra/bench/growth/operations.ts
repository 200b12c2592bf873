import type { View } from '@nobunaga/protocol'
import { openDatabase } from '../../../apps/server/src/base/db/open.ts'
import { claimJobs } from '../../../apps/server/src/base/jobs/queue.ts'
import { readSettings } from '../../../apps/server/src/base/settings.ts'
import { median, timed } from '../figures.ts'
import { Connection } from '../load/connection.ts'
import { anyOf } from '../load/sockets.ts'
import { startProduct } from '../systems/product.ts'
import { gameId, MODELS, REGULARS_GROUP, RUNNING, tokenOf, usersOf } from './fill.ts'

const WARM_UP = 300
const SAMPLES = 500
const STARTS = 5

const below = (bound: number): number => Math.floor(Math.random() * bound)

/** The median of many runs, after as many again to warm up. `run` resolves to its own time. */
async function typical(run: () => Promise<number>): Promise<number> {
  const runs: number[] = []
  while (runs.length < WARM_UP + SAMPLES) runs.push(await run())
  return median(runs.slice(WARM_UP))
}

/** Milliseconds for what people and timers do most, one at a time, among `games` games. */
export async function timeOperations(
  env: Record<string, string>,
  games: number,
): Promise<Record<string, number>> {
  const product = await startProduct(env)
  const http = new Connection(product.ports[0] as number)
  const get = (path: string, user = 0): Promise<number> =>
    timed(() => http.send('GET', `/api${path}`, tokenOf(user)))

  async function move(): Promise<number> {
    const n = MODELS * below(games / MODELS) + below(RUNNING)
    const path = `/api/games/${gameId(n)}`
    for (const token of usersOf(n).map(tokenOf)) {
      const { version, legalMoves } = await http.json<View>('GET', path, token)
      if (legalMoves.length > 0)
        return timed(() =>
          http.send('POST', `${path}/moves`, token, { version, move: anyOf(legalMoves) }),
        )
    }
    return move()
  }

  /** The requests that a group's page makes, one after another. */
  async function openGroup(): Promise<number> {
    let ms = 0
    for (const part of [
      '',
      '/games?limit=10',
      '/games?limit=10&status=finished',
      '/chat?limit=100',
      '/seasons',
    ])
      ms += await get(`/groups/${REGULARS_GROUP}${part}`)
    return ms
  }

  const figures: Record<string, number> = {}
  try {
    figures['Open a game'] = await typical(() => get(`/games/${gameId(below(games))}`))
    figures['Move'] = await typical(move)
    figures['Inbox'] = await typical(() => get('/me/games?turn=mine'))
    figures['History'] = await typical(() => get('/me/history'))
    figures['A group’s page'] = await typical(openGroup)
    figures['Lobby'] = await typical(() => get('/lobby'))
    const starts: number[] = []
    for (const server of product.servers)
      while (starts.length < STARTS) {
        await server.kill('SIGTERM')
        starts.push(await timed(() => server.start()))
      }
    figures['Start-up'] = median(starts)
  } finally {
    http.close()
    await product.stop()
  }

  const database = await openDatabase(readSettings(env))
  const wanted = (['bot', 'deadline'] as const).map((kind) => ({ kind, room: 8, sated: [] }))
  figures['Timers’ poll'] = await typical(() =>
    timed(() => claimJobs(database, wanted, [], Date.now())),
  )
  await database.close()
  return figures
}
