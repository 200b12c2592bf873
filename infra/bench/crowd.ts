import { setTimeout as sleep } from 'node:timers/promises'
import type { WebSocket } from 'ws'
import { withPostgres } from './database.ts'
import { figure, printTable, timed, times } from './figures.ts'
import { signUp, startGame } from './load/api.ts'
import { Connection } from './load/connection.ts'
import { drive, seatTables } from './load/drive.ts'
import { anyOf, openSocket, SEATS } from './load/sockets.ts'
import { startProduct } from './systems/product.ts'
import { HEAP_PROBE, liveHeapMb, memoryMb } from './usage.ts'

const SOCKETS = 10_000
const LANES = 20

interface Watcher {
  readonly token: string
  readonly game: string
  socket?: WebSocket
}

/** Many signed-in sockets that each watch their own game: idle, all returning, then a soak. */
export function crowd([
  minutes = '15',
  returnsASecond = '20',
  heapMb,
]: readonly string[]): Promise<void> {
  const NODE_OPTIONS = heapMb ? `${HEAP_PROBE} --max-old-space-size=${heapMb}` : HEAP_PROBE
  return withPostgres(async (fresh) => {
    const product = await startProduct({ DATABASE_URL: await fresh(), NODE_OPTIONS })
    const port = product.ports[0] as number
    const server = product.servers[0]
    const memory = (which?: 'VmHWM'): number => memoryMb(product.pids[0] as number, which)
    const watchers = (await times(LANES, () => makeWatchers(port, SOCKETS / LANES))).flat()
    let retries = 0
    // As the app does, it tries again until it has its view.
    async function connect(watcher: Watcher): Promise<void> {
      watcher.socket?.terminate()
      while (!(await watch(port, watcher).catch(() => false))) await sleep(1000, retries++)
    }

    try {
      await server?.restart()
      const ms = await timed(() => Promise.all(watchers.map(connect)))
      console.log(
        `After a restart, ${SOCKETS} sockets came back at once in ${figure(ms / 1000)} s, with ${retries} retries.`,
      )
      await sleep(10_000)
      console.log(
        `Idle, they take ${figure(memory())} MB. The peak was ${figure(memory('VmHWM'))} MB.`,
      )

      const tables = await seatTables(product)
      const rows = []
      for (let minute = 1; minute <= Number(minutes); minute++) {
        let returns = 0
        const comeAndGo = async (): Promise<void> => {
          for (
            let due = Date.now(), end = due + 60_000;
            Date.now() < end;
            due += 1000 / Number(returnsASecond)
          ) {
            if (due > Date.now()) await sleep(due - Date.now())
            await connect(anyOf(watchers))
            returns++
          }
        }
        const [{ p99 }] = await Promise.all([drive(product, tables, 60, 1000), comeAndGo()])
        const open = watchers.filter(({ socket }) => socket?.readyState === 1).length
        const live = liveHeapMb(server?.output ?? '')
        rows.push({
          Minute: minute,
          'Process, MB': memory(),
          'Live heap, MB': live,
          'p99, ms': p99,
          'Idle sockets': open,
          Reconnections: returns,
        })
        console.error(`Minute ${minute}: ${figure(memory())} MB, with ${figure(live)} MB alive`)
      }
      for (const table of tables) table.close()
      printTable(`Soak: ${tables.length} tables move once a second, and sockets come and go`, rows)
      console.log(`The peak was ${figure(memory('VmHWM'))} MB.`)
    } finally {
      for (const { socket } of watchers) socket?.terminate()
      await product.stop()
    }
  })
}

async function makeWatchers(port: number, count: number): Promise<Watcher[]> {
  const http = new Connection(port)
  const watchers = [] as Watcher[]
  while (watchers.length < count) {
    const tokens = await times(SEATS, (n) => signUp(http, `Player ${n}`))
    const game = await startGame(http, tokens)
    watchers.push(...tokens.map((token) => ({ token, game })))
  }
  http.close()
  return watchers
}

/** Resolves to whether the view came. */
function watch(port: number, watcher: Watcher): Promise<boolean> {
  return new Promise((resolve, reject) => {
    const hear = (text: string): void => void (text.startsWith('{"type":"game"') && resolve(true))
    openSocket(`ws://127.0.0.1:${port}/api/socket`, hear, watcher.token).then((socket) => {
      watcher.socket = socket.on('close', () => resolve(false))
      socket.send(
        JSON.stringify({
          type: 'watch',
          game: watcher.game,
          since: 0,
          patches: true,
          candidates: false,
        }),
      )
    }, reject)
  })
}
