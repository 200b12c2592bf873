import { randomUUID } from 'node:crypto'
import { times } from '../figures.ts'
import { Connection } from '../load/connection.ts'
import type { System, Table } from '../load/drive.ts'
import { openSocket, SEATS, Sightings, traffic } from '../load/sockets.ts'
import { launch } from './launch.ts'

export async function startFloor(DATABASE_URL: string): Promise<System> {
  const { port, pid, stop } = await launch(new URL('floor-server.ts', import.meta.url), {
    DATABASE_URL,
  })
  return { name: 'Floor', pids: [pid], stop, table: () => floorTable(port) }
}

async function floorTable(port: number): Promise<Table> {
  const id = randomUUID()
  const http = new Connection(port)
  const seen = new Sightings()
  const sockets = await times(SEATS, () =>
    openSocket(`ws://127.0.0.1:${port}/${id}`, (text) => {
      JSON.parse(text)
      seen.one()
    }),
  )
  let version = 0
  return {
    stock: () => Promise.resolve(),
    playing: () => true,
    nextGame: () => Promise.resolve(),
    async move() {
      const body = { version: ++version, move: { type: 'take-card', faction: 'mori' } }
      return (await Promise.all([seen.all(), http.send('POST', `/${id}`, undefined, body)]))[0]
    },
    bytes() {
      const { pushed, sent } = traffic(sockets)
      return { pushed, all: pushed + sent + http.bytes }
    },
    close() {
      for (const line of [http, ...sockets]) line.close()
    },
  }
}
