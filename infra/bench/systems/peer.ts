import type { Move } from '@nobunaga/engine'
import { applyPatch, type Patch } from 'rfc6902'
import { times } from '../figures.ts'
import { Connection } from '../load/connection.ts'
import type { System, Table } from '../load/drive.ts'
import { anyOf, openSocket, SEATS, Sightings, traffic } from '../load/sockets.ts'
import { launch } from './launch.ts'

interface State {
  readonly _stateID: number
  readonly G: { readonly legalMoves: Move[] }
  readonly ctx: { readonly currentPlayer: string; readonly gameover?: object }
}

/** A Socket.IO event in the game's namespace. Its own client would weigh on the load's core. */
const EVENT = '42/nobunaga,'

export async function startPeer(DATABASE_URL: string, deltaState: boolean): Promise<System> {
  const env = { DATABASE_URL, DELTA_STATE: deltaState ? 'on' : 'off' }
  const { port, pid, stop } = await launch(new URL('peer-server.ts', import.meta.url), env)
  return {
    name: deltaState ? 'Peer, deltaState' : 'Peer',
    pids: [pid],
    stop,
    table: () => peerTable(port),
  }
}

async function peerTable(port: number): Promise<Table> {
  const http = new Connection(port)
  const seen = new Sightings()
  const states: State[] = []
  const stocked: { id: string; credentials: string[] }[] = []
  let match: (typeof stocked)[number] | undefined

  function hear(seat: number, text: string): void {
    if (text === '2') return sockets[seat]?.send('3')
    if (text.startsWith('40/')) return seen.one()
    if (!text.startsWith(EVENT)) return
    const [type, id, ...rest] = JSON.parse(text.slice(EVENT.length)) as [
      string,
      string,
      ...unknown[],
    ]
    if (id !== match?.id) return
    if (type === 'sync') states[seat] = (rest[0] as { state: State }).state
    else if (type === 'update') states[seat] = rest[0] as State
    else if (type === 'patch') applyPatch(states[seat], rest[2] as Patch)
    else return
    seen.one()
  }
  const emit = (seat: number, ...event: unknown[]): void =>
    sockets[seat]?.send(EVENT + JSON.stringify(event))

  const url = `ws://127.0.0.1:${port}/socket.io/?EIO=4&transport=websocket`
  const sockets = await times(SEATS, (seat) => openSocket(url, (text) => hear(seat, text)))
  const joined = seen.all()
  for (const socket of sockets) socket.send('40/nobunaga,')
  await joined

  async function stock(games: number): Promise<void> {
    while (stocked.length < games) {
      const post = (
        path: string,
        body: object,
      ): Promise<{ matchID: string; playerCredentials: string }> =>
        http.json('POST', `/games/nobunaga/${path}`, undefined, body)
      const { matchID: id } = await post('create', { numPlayers: SEATS })
      const credentials: string[] = []
      for (let seat = 0; seat < SEATS; seat++) {
        const player = { playerID: String(seat), playerName: `Player ${seat}` }
        credentials.push((await post(`${id}/join`, player)).playerCredentials)
      }
      stocked.push({ id, credentials })
    }
  }

  async function nextGame(): Promise<void> {
    await stock(1)
    match = stocked.pop()
    const synced = seen.all()
    match?.credentials.forEach((own, seat) =>
      emit(seat, 'sync', match?.id, String(seat), own, SEATS),
    )
    await synced
  }

  return {
    stock,
    playing: () => match !== undefined && !states[0]?.ctx.gameover,
    nextGame,
    move() {
      const playerID = states[0]?.ctx.currentPlayer
      const seat = Number(playerID)
      const { G, _stateID } = states[seat] as State
      const payload = {
        type: 'play',
        args: [anyOf(G.legalMoves)],
        playerID,
        credentials: match?.credentials[seat],
      }
      emit(seat, 'update', { type: 'MAKE_MOVE', payload }, _stateID, match?.id, playerID)
      return seen.all()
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
