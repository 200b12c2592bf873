import { applyPatch, type Patch, type ServerMessage, type View } from '@nobunaga/protocol'
import { times } from '../figures.ts'
import { signUp, startGame } from '../load/api.ts'
import { Connection } from '../load/connection.ts'
import type { Table } from '../load/drive.ts'
import { anyOf, openSocket, SEATS, Sightings, traffic } from '../load/sockets.ts'
import { anyList, Replay } from './sealing.ts'

export interface Style {
  readonly pace?: View['pace']
  /** As a plain program would. The web app asks for patches, and for no view in a move's reply. */
  readonly wholeViews?: boolean
}

type Pushed = Extract<ServerMessage, { type: 'game' | 'patch' }>
type FollowedView = { -readonly [Field in keyof View]: View[Field] }
type Changes = Partial<Record<keyof View, Patch>>

/** Keeps only what the next move needs, as the load shares the server's cores. */
function follow(view: FollowedView, patch: Patch, own: Patch | undefined): void {
  const { version, waitingFor } = patch as Changes
  const { legalMoves } = (own ?? {}) as Changes
  if (version) view.version = applyPatch(view.version, version)
  if (waitingFor) view.waitingFor = applyPatch(view.waitingFor, waitingFor)
  if (legalMoves) view.legalMoves = applyPatch(view.legalMoves, legalMoves)
}

/** With several servers, a table's players are spread over them. */
export async function productTable(
  ports: readonly number[],
  { pace = 'turns', wholeViews = false }: Style,
): Promise<Table> {
  const prefer = wholeViews ? '' : 'prefer: return=minimal\r\n'
  const lines = ports.map((port) => new Connection(port, prefer))
  const lineOf = (player: number): Connection => lines[player % lines.length] as Connection
  const tokens = await times(SEATS, (player) => signUp(lineOf(player), `Player ${player}`))
  const seen = new Sightings()
  const views = [] as FollowedView[]
  const stocked = [] as string[]
  /** Under `rounds`, as the pushes to one of the players tell it. */
  let replay: Replay | undefined

  function extendReplay(message: Pushed): void {
    if (!message.added) return
    if (replay) replay.add(message.added)
    else if (message.type === 'game') replay = new Replay(message.view, message.added)
  }

  const sockets = await times(SEATS, (player) => {
    const hear = (text: string): void => {
      const message = JSON.parse(text) as ServerMessage
      if (message.type === 'error') throw new Error(message.detail)
      if (message.type === 'game') views[player] = message.view
      else if (message.type === 'patch')
        follow(views[player] as FollowedView, message.patch, message.own)
      else return
      if (pace === 'rounds' && player === 0) extendReplay(message)
      seen.one()
    }
    const url = `ws://127.0.0.1:${ports[player % ports.length]}/api/socket`
    return openSocket(url, hear, tokens[player])
  })

  async function stock(games: number): Promise<void> {
    while (stocked.length < games) stocked.push(await startGame(lineOf(0), tokens, { pace }))
  }

  async function nextGame(): Promise<void> {
    await stock(1)
    const last = views[0]?.id
    const how = { since: 0, patches: !wholeViews, candidates: wholeViews }
    const watch = JSON.stringify({ type: 'watch', game: stocked.pop(), ...how })
    const shown = seen.all()
    replay = undefined
    for (const socket of sockets) {
      if (last) socket.send(JSON.stringify({ type: 'unwatch', game: last }))
      socket.send(watch)
    }
    await shown
  }

  /** Under `rounds`, those who are waited for come in any order. */
  function nextPlayer(): number {
    const awaited = views[0]?.waitingFor
    if (!awaited) return views.findIndex((view) => view.legalMoves.length > 0)
    const seat = anyOf(awaited)
    return views.findIndex((view) => view.you === seat)
  }

  /** A player moves at their turn, and seals before it. */
  function choose(player: number): Promise<unknown> {
    const { id, you, version, legalMoves } = views[player] as FollowedView
    const send = (method: string, route: string, body: object): Promise<unknown> =>
      lineOf(player).send(method, `/api/games/${id}/${route}`, tokens[player], body)
    return replay && legalMoves.length === 0
      ? send('PUT', 'choices', { version, moves: anyList(replay.game, you ?? 0) })
      : send('POST', 'moves', { version, move: anyOf(legalMoves) })
  }

  return {
    stock,
    playing: () => views[0]?.status === 'playing',
    nextGame,
    move: async () => (await Promise.all([seen.all(), choose(nextPlayer())]))[0],
    bytes() {
      const { pushed, sent } = traffic(sockets)
      return { pushed, all: lines.reduce((sum, line) => sum + line.bytes, pushed + sent) }
    },
    close() {
      for (const line of [...lines, ...sockets]) line.close()
    },
  }
}
