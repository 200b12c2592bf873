import { utcDate } from '../../src/table/model/instant.ts'
import { ok, type Client } from './client.ts'
import type { TestServer } from './server.ts'

type Choose = (view: any) => unknown

export const todayAt = (server: TestServer) => utcDate(server.clock.now())

/** Plays a game among bots to its end, and gives the last view. */
export async function finishAlone(
  server: TestServer,
  player: Client,
  id: string,
  choose: Choose = ({ legalMoves }) => legalMoves[0],
) {
  for (;;) {
    await server.pass(0)
    const view = await ok(player.get(`/games/${id}`))
    if (view.status !== 'playing') return view
    if (view.legalMoves.length > 0)
      await ok(
        player.post(`/games/${id}/moves`, { version: view.version, move: await choose(view) }),
      )
  }
}

export async function playDeal(server: TestServer, player: Client, choose?: Choose) {
  const { id } = await ok(player.post(`/deals/${todayAt(server)}/games`))
  return finishAlone(server, player, id, choose)
}
