import { describe, expect, test } from 'vitest'
import { ok, type Client } from '../support/client.ts'
import { DELAY, HOUR, useServerAndReceiver } from './setting.ts'

const { server, hookUp } = await useServerAndReceiver()

/** A webhook that is down until `mend`, which gives what then arrives. */
async function outage(player: Client) {
  const hook = await hookUp(player)
  hook.answer(503)
  async function mend() {
    const tried = hook.requests().length
    hook.answer(204)
    await server.pass(HOUR)
    return hook.notices().slice(tried)
  }
  return { tried: hook.kinds, mend }
}

const kinds = (notices: { kind: string }[]) => notices.map(({ kind }) => kind)
const ofKind = (hook: { notices(): any[] }, kind: string) =>
  hook.notices().flatMap((notice) => (notice.kind === kind ? notice.text : []))

async function silentSeat() {
  const game = await server.startGame(3)
  const { seat, player } = await game.turn()
  await server.pass(49 * HOUR)
  const other = game.players[(seat + 1) % 3]!
  return { game, player, other, take: () => ok(other.post(`${game.path}/stand-in`, { seat })) }
}

describe('a player is told', () => {
  test('that their silent seat went to the stand-in', async () => {
    const { player, other, take } = await silentSeat()
    const hooks = [await hookUp(player), await hookUp(other)]
    await take()
    await server.pass(0)
    expect(hooks.map((hook) => ofKind(hook, 'stand-in'))).toEqual([
      [expect.stringMatching(/^The stand-in has your seat · .+\nThe table had waited .+\nA bot/)],
      [],
    ])
  })

  test('that it did after three missed deadlines', async () => {
    const game = await server.startGame(2, { moveSeconds: 3600 })
    const hook = await hookUp(game.players[0]!)
    for (let view = await game.view(); !view.players[0].away; view = await game.view())
      await (view.turn === 0 ? server.pass(HOUR) : game.move())
    await server.pass(0)
    expect(ofKind(hook, 'stand-in')).toEqual([
      expect.stringContaining('\nYour time ran out 3 times in a row.\n'),
    ])
  })

  test('who asks to cancel, unless they have agreed', async () => {
    const game = await server.startGame(3)
    const hooks = await Promise.all(game.players.map((player) => hookUp(player)))
    const { players } = await ok(game.players[1]!.post(`${game.path}/cancel`))
    await server.pass(DELAY)
    const told = [expect.stringContaining(`\n${players[1].name} asked to cancel this game.`)]
    expect(hooks.map((hook) => ofKind(hook, 'cancel-request'))).toEqual([told, [], told])
  })

  test('who declined their invitation, and that the table they accepted was cancelled', async () => {
    const { path: before, players } = await server.startGame(3)
    for (const player of players) await ok(player.post(`${before}/cancel`))
    await server.pass(DELAY)
    const [host, accepts, declines] = players as [Client, Client, Client]
    const { id } = await ok(host.post(`${before}/rematch`))
    await ok(accepts.post(`/games/${id}/join`, {}))
    await server.pass(0)
    const hooks = await Promise.all(players.map((player) => hookUp(player)))
    await ok(declines.delete(`/games/${id}/invitation`))
    await server.pass(0)
    await ok(host.post(`/games/${id}/cancel`))
    await server.pass(DELAY)
    expect(hooks.map((hook) => hook.kinds())).toEqual([['declined'], ['cancelled'], []])
    const { name } = (await ok(declines.get('/me'))).user
    expect(hooks[0]!.notices()[0].text).toContain(`${name} declined the invitation`)
    expect(hooks[1]!.notices()[0].text).toMatch(/^This table was cancelled /)

    const listed = async (player: Client) =>
      (await ok(player.get('/me/cancellations'))).games.map((game: any) => `/games/${game.id}`)
    expect(await listed(accepts)).toEqual([`/games/${id}`, before])
    expect(await listed(host)).toEqual([before])
  })

  test('once that the host removed them and their guest, but not that they left', async () => {
    const host = await server.signUp('Nobutada')
    const removed = await server.signUp()
    const leaver = await server.signUp()
    const hooks = await Promise.all([host, removed, leaver].map((player) => hookUp(player)))
    const { id, invite } = await ok(host.post('/games', { seats: 5 }))
    for (const player of [removed, leaver]) await ok(player.post(`/games/${id}/join`, { invite }))
    await ok(removed.post(`/games/${id}/seats`, { name: 'Guest' }))
    await ok(leaver.delete(`/games/${id}/seats/2`))
    await ok(host.delete(`/games/${id}/seats/1`))
    await server.pass(0)
    expect(hooks.map((hook) => hook.kinds())).toEqual([[], ['removed'], []])
    expect(hooks[1]!.notices()[0].text).toMatch(/^You were removed .* with Nobutada\nThe host/)
  })
})

describe('after an outage', () => {
  test('only the claim that still waits is told', async () => {
    const { path, players } = await server.startGame(2, { listed: true })
    const host = players[0]!
    const { name } = (await ok(players[1]!.get('/me'))).user
    const hook = await outage(host)
    const claim = async (seat: number) =>
      ok((await server.signUp()).post(`${path}/claims`, { seat }))
    await claim(1)
    await ok(host.delete(`${path}/claims/${(await claim(0)).id}`))
    await server.pass(0)
    expect((await hook.mend()).filter(({ kind }) => kind === 'claim')).toMatchObject([
      { text: expect.stringContaining(`Someone asks for ${name}’s seat`) },
    ])
  })

  test('a request to cancel that was withdrawn is not', async () => {
    const game = await server.startGame(2)
    const hook = await outage(game.players[0]!)
    await ok(game.players[1]!.post(`${game.path}/cancel`))
    await server.pass(DELAY)
    await ok(game.players[1]!.delete(`${game.path}/cancel`))
    expect(hook.tried()).toContain('cancel-request')
    expect(kinds(await hook.mend())).not.toContain('cancel-request')
  })

  test('a stand-in who has been relieved is not', async () => {
    const { game, player, take } = await silentSeat()
    const hook = await outage(player)
    await take()
    await server.pass(0)
    await ok(player.post(`${game.path}/return`))
    expect(hook.tried()).toContain('stand-in')
    expect(kinds(await hook.mend())).not.toContain('stand-in')
  })

  test('time that is no longer running out is not', async () => {
    const game = await server.startGame(2, { moveSeconds: 24 * 3600 })
    const hook = await outage((await game.turn()).player)
    await server.pass(19 * HOUR)
    await server.games.execute(game.id, () => ({ events: [{ type: 'clock-restarted' }] }))
    expect(hook.tried()).toContain('deadline')
    expect(kinds(await hook.mend())).not.toContain('deadline')
  })

  test('a cancelled game is told, and not its start or whose turn it was', async () => {
    const game = await server.startGame(2)
    const hooks = await Promise.all(game.players.map(outage))
    await server.pass(DELAY)
    for (const player of game.players) await ok(player.post(`${game.path}/cancel`))
    await server.pass(DELAY)
    for (const hook of hooks) expect(kinds(await hook.mend())).toEqual(['cancelled'])
  })
})

test('someone whose stand-in has picked until the battle is not told that the game has begun', async () => {
  const game = await server.startGame(2)
  const { version } = await game.view()
  const hooks = await Promise.all(game.players.map((player) => hookUp(player)))
  for (const player of game.players)
    await ok(player.put(`${game.path}/choices`, { version, moves: [], standIn: 'battle' }))
  await server.pass(0)
  expect((await game.view()).board.phase).toBe('battle')
  await server.pass(DELAY)
  const notices = hooks.flatMap((hook) => hook.notices())
  expect(kinds(notices)).toEqual(['turn'])
  expect(notices[0].text).toContain('Name a target')
  expect(notices[0].text).not.toContain('has begun')
})
