import { applyPatch, type Patch, type ServerMessage, type View } from '@nobunaga/protocol'
import { ServerProcess } from '../../../apps/server/test/support/process.ts'
import { times } from '../figures.ts'
import { signUp, startGame } from '../load/api.ts'
import { Connection } from '../load/connection.ts'
import type { System, Table } from '../load/drive.ts'
import { anyOf, openSocket, SEATS, Sightings, traffic } from '../load/sockets.ts'

interface Options {
  readonly name?: string
  readonly servers?: number
  /** As a simple program would. The web app asks for patches, and for no view in a move's reply. */
  readonly wholeViews?: boolean
}

export interface Product extends System {
  readonly servers: readonly ServerProcess[]
  readonly ports: readonly number[]
}

/** The built program. Without DATABASE_URL it gets an embedded database. */
export async function startProduct(
  env: Record<string, string>,
  options: Options = {},
): Promise<Product> {
  const servers = await times(options.servers ?? 1, () =>
    ServerProcess.start({ RATE_LIMIT: 'off', REVIEW_EFFORT: '100', ...env }),
  )
  const ports = servers.map((server) => Number(server.env.PORT))
  return {
    name: options.name ?? 'Nobunaga',
    servers,
    ports,
    get pids() {
      return servers.map((server) => server.child?.pid as number)
    },
    table: () => productTable(ports, !options.wholeViews),
    freeze(frozen) {
      for (const server of servers) server.child?.kill(frozen ? 'SIGSTOP' : 'SIGCONT')
    },
    async stop() {
      for (const server of servers) await server.remove()
    },
  }
}

type Needed = Pick<View, 'id' | 'status'> & { version: number; legalMoves: View['legalMoves'] }
type Changes = Partial<Record<keyof Needed, Patch>>

/** Keeps only what the next move needs, as the load shares the server's cores. */
function follow(view: Needed, patch: Patch, own: Patch | undefined): void {
  const { version } = patch as Changes
  const { legalMoves } = (own ?? {}) as Changes
  if (version) view.version = applyPatch(view.version, version)
  if (legalMoves) view.legalMoves = applyPatch(view.legalMoves, legalMoves)
}

/** With several servers, a table's players are spread over them. */
async function productTable(ports: readonly number[], patches: boolean): Promise<Table> {
  const lines = ports.map(
    (port) => new Connection(port, patches ? 'prefer: return=minimal\r\n' : ''),
  )
  const lineOf = (player: number): Connection => lines[player % lines.length] as Connection
  const tokens = await times(SEATS, (player) => signUp(lineOf(player), `Player ${player}`))
  const seen = new Sightings()
  const views = [] as Needed[]
  const stocked = [] as string[]

  const sockets = await times(SEATS, (player) => {
    const hear = (text: string): void => {
      const message = JSON.parse(text) as ServerMessage
      if (message.type === 'error') throw new Error(message.detail)
      if (message.type === 'game') views[player] = message.view
      else if (message.type === 'patch') follow(views[player] as Needed, message.patch, message.own)
      else return
      seen.one()
    }
    return openSocket(
      `ws://127.0.0.1:${ports[player % ports.length]}/api/socket`,
      hear,
      tokens[player],
    )
  })

  async function stock(games: number): Promise<void> {
    while (stocked.length < games) stocked.push(await startGame(lineOf(0), tokens))
  }

  async function nextGame(): Promise<void> {
    await stock(1)
    const last = views[0]?.id
    const game = stocked.pop()
    const shown = seen.all()
    for (const socket of sockets) {
      if (last) socket.send(JSON.stringify({ type: 'unwatch', game: last }))
      socket.send(JSON.stringify({ type: 'watch', game, since: 0, patches, candidates: !patches }))
    }
    await shown
  }

  return {
    stock,
    playing: () => views[0]?.status === 'playing',
    nextGame,
    async move() {
      const player = views.findIndex((view) => view.legalMoves.length > 0)
      const { id, version, legalMoves } = views[player] as Needed
      const body = { version, move: anyOf(legalMoves) }
      const stored = lineOf(player).send('POST', `/api/games/${id}/moves`, tokens[player], body)
      return (await Promise.all([seen.all(), stored]))[0]
    },
    bytes() {
      const { pushed, sent } = traffic(sockets)
      return { pushed, all: lines.reduce((sum, line) => sum + line.bytes, pushed + sent) }
    },
    close() {
      for (const line of [...lines, ...sockets]) line.close()
    },
  }
}
