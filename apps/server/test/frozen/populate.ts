import { PUZZLES, SAMPLE_GAME, unpack } from '@nobunaga/bots'
import { factionsOnOffer, legalMoves, STANDARD_CARDS } from '@nobunaga/engine'
import type { View } from '@nobunaga/protocol'
import { setModerator } from '../../src/program/moderation/acts.ts'
import { givePasskey } from '../support/authenticator.ts'
import { ok, type Client } from '../support/client.ts'
import { playDeal } from '../support/deal.ts'
import { passSeat, workingKey } from '../support/keys.ts'
import { pushKeys } from '../support/receiver.ts'
import type { TestServer } from '../support/server.ts'
import { gameAmong, people, type TestGame } from '../support/table.ts'

const DAY = 24 * 3600

/** Games in every phase and state, with every kind of event, and rows in every table. */
export async function populate(server: TestServer, hook: string) {
  const friends = await people(server.url, 5)
  const [host, guest] = friends as [Client, Client]
  const start = (count: number, options?: object) =>
    server.startGame(friends.slice(0, count), options)

  await secondKey(server, [host, guest])
  await start(5)
  for (const campaign of [1, 2])
    for (const phase of ['preparation', 'battle']) {
      const rules = { hands: phase === 'battle' ? 'hidden' : 'open' }
      const isThere = ({ board }: View) => board!.campaign === campaign && board!.phase === phase
      // A battle with one target is over as it begins.
      for (let reached = false; !reached;) {
        const game = await start(campaign + 2, { rules })
        await game.playUntil(isThere)
        reached = isThere(await game.view())
      }
    }

  const finished = await start(2, { rules: { victory: 'top-general' } })
  for (let view = await finished.view(); view.status === 'playing';)
    view = await finished.move(({ legalMoves }) => legalMoves.at(-1))
  const line = [{ type: 'take-pair', column: 0 }]
  await ok(host.post(`${finished.path}/chat`, { text: 'Or this?', move: 0, line }))
  await ok(host.post(`${finished.path}/rematch`))
  await ok(host.get(`${finished.path}/review`))

  const cancelled = await start(2)
  await ok(host.post(`${cancelled.path}/cancel`))
  await ok(guest.delete(`${cancelled.path}/cancel`))
  for (const player of cancelled.players) await ok(player.post(`${cancelled.path}/cancel`))

  const open = await ok(host.post('/games', { seats: 5, listed: true, bots: ['easy'] }))
  await ok(host.post(`/games/${open.id}/seats`, { name: 'お市' }))
  await ok(host.delete(`/games/${open.id}/seats/1`))
  const { code } = await ok(host.post(`/games/${open.id}/codes`))
  await ok(guest.post('/codes/join', { code }))
  await ok(host.delete(`/games/${open.id}/seats/2`))
  await ok(host.delete(`/games/${open.id}/listing`))
  await ok(host.put(`/games/${open.id}/listing`))

  const [declining, asked] = friends.slice(2) as [Client, Client]
  const invited = [declining.id]
  const titled = await ok(host.post('/games', { seats: 3, title: '本能寺の夜', invited }))
  await ok(host.post(`/games/${titled.id}/invitations`, { invited: [asked.id] }))
  await ok(declining.delete(`/games/${titled.id}/invitation`))
  await ok(declining.put(`/me/blocks/${host.id}`))

  const imported = await ok(host.post('/imports', SAMPLE_GAME))
  await ok(host.put(`/games/${imported.id}/my-seat`, { seat: 0 }))
  await ok(host.put(`/games/${imported.id}/my-seat`, { seat: 1 }))
  await ok(host.get(`/games/${imported.id}/mistakes`))
  const bots = SAMPLE_GAME.players.slice(1).map(() => 'easy')
  const fork = await ok(host.post(`/games/${imported.id}/forks`, { move: 10, bots }))
  await ok(host.post(`/games/${fork.id}/hints`))
  const waiting = await ok(host.post(`/games/${imported.id}/forks`, { move: 10, seat: 0 }))
  await ok(host.put(`/games/${waiting.id}/seats/0`, { to: 1 }))

  await inRounds(await start(4, { pace: 'rounds', moveSeconds: 7 * DAY }))
  await absences(server, start)
  await besideTheGame(await start(2), hook)
  await inAGroup(friends, hook)
  await inASeason(server, [host, guest])
  await reported(server, host, guest)
  await ok(guest.post('/me/recovery-link'))
  await givePasskey(guest)
  await ok(guest.put('/me/portrait', { portrait: 'fox' }))
  await ok(guest.put('/me/card-values', { cards: STANDARD_CARDS, used: true }))
  const away = await withAvailability(server)
  await ok(guest.put('/me/program'))
  await ok(guest.post('/me/trials'))
  await ok(host.post('/me/ladder/games', {}))
  await playDeal(server, host)
  const puzzle = PUZZLES[0]!
  await ok(host.post(`/puzzles/${puzzle.id}/answers`, { move: legalMoves(unpack(puzzle).game)[0] }))
  await server.pass(120_000)
  await ok(host.post(`/games/${imported.id}/mistakes/41/answers`, { move: null }))
  await ok(host.post('/lobby/matches', { speed: 'days' }))
  return [...friends, ...away]
}

/** Leaves a deleted title, and a report that waits. */
async function reported(server: TestServer, moderator: Client, rude: Client) {
  await setModerator(server, moderator.id!, true)
  const { id: game, path } = await server.startGame([rude, moderator], { title: 'うつけ' })
  await ok(rude.post(`${path}/chat`, { text: 'Fool' }))
  await ok(moderator.post('/reports', { player: rude.id, game, message: 1, text: 'Rude' }))
  const { id } = await ok(moderator.post('/reports', { player: rude.id, game }))
  await ok(moderator.post(`/reports/${id}/acts`, { act: 'delete-title' }))
}

/** Leaves a season that is over, and one with a game rated, one running and one to come. */
async function inASeason(server: TestServer, pair: Client[]) {
  const { id, invite } = await ok(pair[0]!.post('/groups', { name: '川中島' }))
  await ok(pair[1]!.post(`/groups/${id}/join`, { invite }))
  for (const games of [1, 3]) {
    const season = await ok(pair[0]!.post(`/groups/${id}/seasons`, { games }))
    await (await gameAmong(pair, season.games[0].id)).finish()
    await ok(pair[0]!.put(`/groups/${id}/seasons/${season.id}/public`))
    await ok((await server.signUp('Applicant')).put(`/clubs/${season.id}/request`))
    await server.pass(0)
  }
}

async function inAGroup([admin, ...others]: Client[], hook: string) {
  const { id, invite } = await ok(admin!.post('/groups', { name: '清洲会議' }))
  // With someone who is no member yet.
  const mixed = await ok(admin!.post('/games', { seats: 2, group: id }))
  await ok(others[0]!.post(`/games/${mixed.id}/join`, { invite: mixed.invite }))
  for (const friend of others) await ok(friend.post(`/groups/${id}/join`, { invite }))
  const [removed, forgiven] = others.slice(-2) as [Client, Client]
  const table = await ok(admin!.post('/games', { seats: 3, group: id }))
  for (const member of [removed, forgiven]) await ok(member.post(`/games/${table.id}/join`, {}))
  await ok(removed.post('/games', { seats: 2, group: id, bots: ['easy'] }))
  for (const member of [removed, forgiven])
    await ok(admin!.delete(`/groups/${id}/members/${member.id}`))
  const replaced = await ok(admin!.get(`/groups/${id}`))
  await ok(forgiven.post(`/groups/${id}/join`, { invite: replaced.invite }))
  await ok(admin!.post(`/groups/${id}/chat`, { text: 'Who is in?' }))
  await ok(admin!.put(`/groups/${id}/webhook`, { url: hook }))
  await ok(admin!.post('/games', { seats: 3, group: id }))
}

/** Leaves a list sealed and shown for a turn that has not come, and a signal. */
async function inRounds(game: TestGame) {
  const { turn, version } = await game.view()
  const next = game.players[(turn + 3) % 4]!
  const later = game.players[(turn + 2) % 4]!
  const { candidates: moves } = await ok(next.get(game.path))
  for (const player of [next, later])
    await ok(player.put(`${game.path}/choices`, { version, moves }))
  for (const player of [next, later])
    await ok(player.put(`${game.path}/shown-choices`, { version }))
  await ok(next.delete(`${game.path}/shown-choices`))
  await ok(next.delete(`${game.path}/choices`))
  const [faction] = factionsOnOffer((await game.view()).board)
  await ok(next.put(`${game.path}/signals`, { version, signals: [{ faction, say: 'want' }] }))
}

async function absences(
  server: TestServer,
  start: (count: number, options?: object) => Promise<TestGame>,
) {
  const timed = await start(3, { moveSeconds: DAY })
  await server.pass(DAY * 1000)
  // As after a deadline that fell while no server ran.
  await server.games.execute(timed.id, () => ({ events: [{ type: 'clock-restarted' }] }))

  const { seat, player, view } = await timed.turn()
  await ok(player.post(`${timed.path}/stand-in`, { seat }))
  await server.pass(0)
  await ok(player.post(`${timed.path}/return`))

  const heir = await server.signUp('Back again')
  const waiting = await server.signUp('Waiting')
  await passSeat(server, timed.id, player.id!, heir.id!)
  await ok(waiting.post(`${timed.path}/claims`, { seat, invite: view.invite }))
}

/** Leaves a key that has worked, and that its holder has ended. */
async function secondKey(server: TestServer, pair: Client[]) {
  const { lost } = await workingKey(server, await server.startGame(pair))
  await ok(lost.get('/me'))
}

async function withAvailability(server: TestServer) {
  const [sleeper, traveller] = (await server.startGame(2, { moveSeconds: DAY })).players
  const until = new Date(server.clock.now() + 7 * DAY * 1000)
  await ok(
    sleeper!.put('/me/quiet-hours', { timeZone: 'Europe/Lisbon', from: '23:00', to: '07:00' }),
  )
  await ok(sleeper!.put('/me/away', { until }))
  await ok(sleeper!.delete('/me/away'))
  await ok(traveller!.put('/me/away', { until }))
  return [sleeper!, traveller!]
}

async function besideTheGame(game: TestGame, hook: string) {
  const { player } = await game.turn()
  await ok(player.post(`${game.path}/chat`, { text: '敵は本能寺にあり\n\\.\n\t"\\N" 🏯' }))
  const other = game.players.find((one) => one !== player)!
  await ok(other.put(`${game.path}/chat/read`, { number: 1 }))
  await ok(player.put(`${game.path}/note`, { text: 'Mōri first' }))
  await ok(player.put(`${game.path}/seen`, { moveCount: 0 }))
  await ok(player.put('/me/webhook', { url: hook }))
  await ok(player.put('/me/push', { endpoint: hook, keys: pushKeys() }))
  await ok(player.get('/me/notices'))
  await ok(other.post(`${game.path}/cancel`))
}
