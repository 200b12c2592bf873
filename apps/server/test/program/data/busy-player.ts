import { PUZZLES, SAMPLE_GAME, unpack } from '@nobunaga/bots'
import { legalMoves, STANDARD_CARDS } from '@nobunaga/engine'
import { setModerator } from '../../../src/program/moderation/acts.ts'
import { givePasskey } from '../../support/authenticator.ts'
import { ok, type Client } from '../../support/client.ts'
import { todayAt } from '../../support/deal.ts'
import { pushKeys } from '../../support/receiver.ts'
import type { TestServer } from '../../support/server.ts'
import { gameAmong } from '../../support/table.ts'

/** A player at a running and an open table. All that they have typed begins with "Secret". */
export async function seatedPlayer(server: TestServer) {
  const player = await server.signUp('Secret name')
  const friend = await server.signUp('Friend')
  const running = await server.startGame([player, friend])
  await running.move()
  await ok(player.post(`${running.path}/chat`, { text: 'Secret words' }))
  await ok(friend.post(`${running.path}/chat`, { text: 'Kept words' }))
  await ok(player.put(`${running.path}/chat/read`, { number: 2 }))
  await ok(player.put(`${running.path}/note`, { text: 'Secret note' }))
  await ok(player.put(`${running.path}/seen`, { moveCount: 1 }))
  const open = await ok(friend.post('/games', { seats: 4 }))
  await ok(player.post(`/games/${open.id}/join`, { invite: open.invite }))
  await ok(player.post(`/games/${open.id}/seats`, { name: 'Secret guest' }))
  return { player, friend, running, open }
}

/** The same, with a row in every table that can name a player. */
export async function busyPlayer(server: TestServer, hook: string) {
  const seated = await seatedPlayer(server)
  const { player, friend } = seated
  const finished = await playSeason(server, player, friend)
  await study(server, player)
  await meetStrangers(server, player)
  await moderate(server, seated)

  const { token } = await ok(player.post('/me/tokens', { name: 'Secret token', scope: 'account' }))
  await ok(player.post('/me/recovery-link'))
  await givePasskey(player)
  await ok(player.put('/me/portrait', { portrait: 'fox' }))
  await ok(player.put('/me/card-values', { cards: STANDARD_CARDS, used: true }))
  await ok(player.put('/me/webhook', { url: `${hook}/Secret` }))
  await ok(player.put('/me/push', { endpoint: `${hook}/Secret`, keys: pushKeys() }))
  await ok(player.put('/me/quiet-hours', { timeZone: 'Asia/Tokyo', from: '23:00', to: '07:00' }))
  await ok(player.put('/me/away', { until: new Date(server.clock.now() + 7 * 86_400_000) }))
  await ok(player.post('/lobby/matches', { speed: 'days' }))
  await ok(player.patch('/me', { name: 'Secret new name' }))
  await server.pass(0)
  return { ...seated, finished, token }
}

/** Leaves a rated game, a group that was left, and one in which the player is alone. */
async function playSeason(server: TestServer, player: Client, friend: Client) {
  const { id, invite } = await ok(friend.post('/groups', { name: 'Friends' }))
  await ok(player.post(`/groups/${id}/join`, { invite }))
  await ok(player.post(`/groups/${id}/chat`, { text: 'Secret plans' }))
  const season = await ok(friend.post(`/groups/${id}/seasons`, { games: 1 }))
  const game = await gameAmong([player, friend], season.games[0].id)
  await game.finish()
  await server.pass(0)
  await ok(friend.put(`/groups/${id}/seasons/${season.id}/public`))
  await ok(player.put(`/groups/${id}/seasons/${season.id}/appearance`, { shown: true }))
  await ok(player.delete(`/groups/${id}/members/${player.id}`))
  await ok(player.put(`/clubs/${season.id}/request`))
  await ok(player.post('/groups', { name: 'Secret society' }))
  return game
}

async function study(server: TestServer, player: Client) {
  const players = SAMPLE_GAME.players.map((_, seat) => ({ name: `Secret visitor ${seat}` }))
  const { id } = await ok(player.post('/imports', { ...SAMPLE_GAME, players }))
  await ok(player.put(`/games/${id}/my-seat`, { seat: 1 }))
  await ok(player.get(`/games/${id}/mistakes`))
  await server.pass(0)
  await ok(player.post(`/games/${id}/mistakes/41/answers`, { move: null }))
  const puzzle = PUZZLES[0]!
  const [move] = legalMoves(unpack(puzzle).game)
  await ok(player.post(`/puzzles/${puzzle.id}/answers`, { move }))
  await ok(player.put('/me/program'))
  await ok(player.post('/me/trials'))
  await ok(player.post('/me/ladder/games', {}))
  await ok(player.post(`/deals/${todayAt(server)}/games`))
}

async function meetStrangers(server: TestServer, player: Client) {
  const game = await server.startGame(2)
  const [blocked, blocking] = game.players as [Client, Client]
  const { invite } = await game.view()
  await ok(player.post(`${game.path}/claims`, { seat: 0, invite }))
  await ok(player.put(`/me/blocks/${blocked.id}`))
  await ok(blocking.put(`/me/blocks/${player.id}`))
}

async function moderate(
  server: TestServer,
  { player, friend, running }: Awaited<ReturnType<typeof seatedPlayer>>,
) {
  await setModerator(server, player.id!, true)
  await ok(friend.post('/reports', { player: player.id, game: running.id, message: 1 }))
  const report = { player: friend.id, game: running.id, message: 2, text: 'Secret grudge' }
  const { id } = await ok(player.post('/reports', report))
  await ok(player.post(`/reports/${id}/acts`, { act: 'close' }))
}
