import { KEY_WAIT_MS } from '@nobunaga/protocol'
import { ok } from './client.ts'
import type { TestServer } from './server.ts'
import type { TestGame } from './table.ts'

/** The player to move has lost their cookies, and asks for their seat from a new account. */
export async function claimSeat(server: TestServer, game: TestGame) {
  const { seat, player: lost, view } = await game.turn()
  const back = await server.signUp('Back again')
  const friends = game.players.filter((player) => player !== lost)
  const claims = `${game.path}/claims`
  const asking = { seat, invite: view.invite }
  const claim = await ok(back.post(claims, asking))
  const path = `${claims}/${claim.id}`
  const approve = async () => {
    for (const friend of friends.slice(0, 2)) await ok(friend.post(`${path}/approval`))
  }
  const you = async () => (await ok(back.get(game.path))).you
  return {
    game,
    seat,
    lost,
    back,
    friends,
    friend: friends[0]!,
    claims,
    asking,
    claim,
    path,
    approve,
    you,
  }
}

/** The same, a day after the table has approved. */
export async function workingKey(server: TestServer, game: TestGame) {
  const claimed = await claimSeat(server, game)
  await claimed.approve()
  await server.pass(KEY_WAIT_MS)
  return claimed
}

/** As a claim did before 0.3.0. */
export function passSeat(server: TestServer, game: string, from: string, to: string) {
  return server.games.execute(game, () => ({ events: [{ type: 'seat-passed', from, to }] }))
}
