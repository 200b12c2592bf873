import { factionsOnOffer } from '@nobunaga/engine'
import { KEY_WAIT_MS, UNATTENDED_HEADER } from '@nobunaga/protocol'
import { afterAll, describe, expect, test } from 'vitest'
import { ratings } from '../../../src/base/db/migrations/ratings.ts'
import { banPlayer } from '../../../src/program/hosting/ban.ts'
import { checkGames } from '../../../src/program/hosting/verify.ts'
import { checkGroups } from '../../../src/program/hosting/verify-groups.ts'
import { countsFor, isRated } from '../../../src/table/counted.ts'
import { Client, ok } from '../../support/client.ts'
import { claimSeat, passSeat, workingKey } from '../../support/keys.ts'
import { formGroup } from '../../support/season.ts'
import { useServer } from '../../support/server.ts'
import { people } from '../../support/table.ts'

const HOUR = 3_600_000
const DAY = 24 * HOUR
const server = useServer()
const keyed = async (players = 2, options = {}) =>
  workingKey(server, await server.startGame(players, options))
const claimed = async (options = {}) => claimSeat(server, await server.startGame(2, options))

afterAll(async () => {
  for await (const { findings } of checkGames(server.database)) expect(findings).toEqual([])
})

/** Plays on with these people alone, as a look by anyone else would be a visit. */
async function playOn(path: string, players: Client[], until = (view: any) => !view) {
  for (let n = 0; ; n++) {
    const player = players[n % players.length]!
    const view = await ok(player.get(path))
    if (view.status !== 'playing' || until(view)) return view
    const [move] = view.legalMoves
    if (move) await ok(player.post(`${path}/moves`, { version: view.version, move }))
  }
}

async function inGroup(count: number) {
  const players = await people(server.url, count)
  const { id, invite } = await ok(players[0]!.post('/groups', { name: 'Kiyosu' }))
  for (const one of players.slice(1)) await ok(one.post(`/groups/${id}/join`, { invite }))
  return server.startGame(players, { group: id })
}

describe('a key waits', () => {
  test('for 24 hours with no sign of the holder, and is then pushed to its claimant', async () => {
    const { game, seat, lost, back, approve, you } = await claimed()
    await server.pass(3 * DAY)
    server.signIns.forget(lost.id!)
    await ok(lost.get('/lobby'))
    await approve()
    await server.pass(KEY_WAIT_MS - 60_000)
    expect(await you()).toBeNull()

    const socket = await back.socket()
    socket.send({ type: 'watch', game: game.id, patches: true })
    await socket.next(({ view }) => view)
    await server.pass(60_000)
    expect((await socket.next(({ view }) => view)).view).toMatchObject({ you: seat, byKey: true })
  })

  test('not at all where the holder has long been gone', async () => {
    const { seat, approve, you } = await claimed()
    await server.pass(2 * DAY)
    await approve()
    expect(await you()).toBe(seat)
  })

  test('for a missed deadline, where the table has agreed on a clock', async () => {
    const { seat, approve, you } = await claimed({ moveSeconds: (3 * DAY) / 1000 })
    await approve()
    await server.pass(3 * DAY - HOUR)
    expect(await you()).toBeNull()
    await server.pass(HOUR)
    expect(await you()).toBe(seat)
  })

  test('until a day after a holiday', async () => {
    const { seat, lost, approve, you } = await claimed()
    await ok(lost.put('/me/away', { until: new Date(server.clock.now() + 5 * DAY) }))
    await approve()
    for (const ms of [4 * DAY, DAY, DAY - HOUR]) {
      await server.pass(ms)
      expect(await you()).toBeNull()
    }
    await server.pass(HOUR)
    expect(await you()).toBe(seat)
  })
})

test('a key that waits tells what for, and works at the time that it named', async () => {
  const outlook = async ({ back, claims }) => (await ok(back.get(claims))).claims[0]
  const hoursTo = ({ earliest }) => Math.round((Date.parse(earliest) - server.clock.now()) / HOUR)
  const reasons = []
  const preparations = [
    async () => {},
    ({ lost }) => ok(lost.put('/me/away', { until: new Date(server.clock.now() + 5 * DAY) })),
    ({ game, seat, lost }) => playOn(game.path, [lost], ({ turn }) => turn !== seat),
  ]
  for (const prepare of preparations) {
    const key = await claimed()
    await prepare(key)
    await key.approve()
    const claim = await outlook(key)
    reasons.push([claim.waitsFor, hoursTo(claim)])
  }
  expect(reasons).toEqual([
    ['absence', 24],
    ['holiday', 6 * 24],
    ['turn', 24],
  ])

  const timed = await claimed({ moveSeconds: (3 * DAY) / 1000 })
  await timed.approve()
  const claim = await outlook(timed)
  expect([claim.waitsFor, hoursTo(claim)]).toEqual(['deadline', 3 * 24])
  await server.pass(3 * DAY)
  expect(await outlook(timed)).toMatchObject({ key: 'works' })
})

describe('a key that works', () => {
  test('moves, seals, signals and chats, and leads back to its game', async () => {
    const { game, seat, back, friend } = await keyed()
    expect(await ok(back.get('/me/games?turn=mine'))).toMatchObject({
      waiting: 1,
      games: [{ id: game.id, you: seat }],
    })
    const { version, candidates, players } = await ok(back.get(game.path))
    const sealed = await ok(back.put(`${game.path}/choices`, { version, moves: candidates }))
    expect(sealed.players[seat]).toMatchObject({ keyed: true, keyMoves: [1], yours: true })

    const signals = [{ faction: factionsOnOffer(sealed.board)[0], say: 'want' }]
    await ok(back.put(`${game.path}/signals`, { version: sealed.version, signals }))
    expect((await ok(friend.get(game.path))).players[seat].signals).toEqual(signals)

    await ok(back.post(`${game.path}/chat`, { text: 'It is me' }))
    expect((await ok(friend.get(`${game.path}/chat`))).messages).toMatchObject([
      { seat, name: players[seat].name, byKey: true },
    ])
    await ok(friend.post(`${game.path}/chat`, { text: 'Welcome' }))
    expect((await ok(back.get('/me/unread'))).games).toEqual([{ id: game.id, unread: 1 }])
  })

  test('does nothing else', async () => {
    const { game, seat, back, friend, claims, asking } = await keyed()
    const other = await ok((await server.signUp()).post(claims, asking))
    const { path } = game
    for (const refused of [
      back.get(`${path}/note`),
      back.get(`${path}/choices`),
      back.get(`${path}/notices`),
      back.post(`${path}/cancel`),
      back.post(`${path}/hints`),
      back.post(`${path}/rematch`),
      back.post(`${path}/stand-in`, { seat }),
      back.post(`${path}/invitations`, { invited: [friend.id] }),
      back.post(`${claims}/${other.id}/approval`),
      back.delete(`${claims}/${other.id}`),
    ])
      expect((await refused).body.code).toBe('not-seated')
    expect((await ok(back.get(path))).invite).toBeUndefined()
    expect((await ok(back.get('/me/contacts'))).contacts).toEqual([])
  })

  test.each([
    [2, false],
    [3, true],
  ])('leaves the result with the holder. Among %i, rated: %s', async (count, rated) => {
    const { game, seat, lost, back, friends } = await workingKey(server, await inGroup(count))
    await playOn(game.path, [back, ...friends])
    expect(isRated((await server.games.store.load(game.id)).table)).toBe(rated)
    expect((await ok(lost.get('/me/history'))).games).toMatchObject([{ id: game.id, you: seat }])
    for (const list of ['/me/history', '/me/games'])
      expect((await ok(back.get(list))).games).toEqual([])
    expect((await ok(back.get('/me/contacts'))).contacts).toEqual([])
    expect((await back.get(`${game.path}/chat`)).status).toBe(403)
  })

  test('is given as long as its holder before the stand-in may be called', async () => {
    const { game, seat, friend } = await keyed()
    await server.pass(2 * DAY - HOUR)
    expect((await friend.post(`${game.path}/stand-in`, { seat })).status).toBe(409)
  })

  test('decides no season, head-to-head or tally against its holder, if one rival approved', async () => {
    const { path, members } = await formGroup(server.url, 2)
    const rules = { victory: 'top-general' }
    const season = await ok(members[0].post(`${path}/seasons`, { games: 1, rules }))
    const { id } = season.games[0]
    const { turn, you, invite } = await ok(members[0].get(`/games/${id}`))
    const [holder, rival] = turn === you ? members : members.toReversed()
    const spare = await server.signUp()
    const claim = await ok(spare.post(`/games/${id}/claims`, { seat: turn, invite }))
    await ok(rival.post(`/games/${id}/claims/${claim.id}/approval`))
    await server.pass(DAY)
    const { unwitnessed, result } = await playOn(`/games/${id}`, [spare, rival])
    await server.pass(0)

    const holderWon = result.winners.includes(turn)
    const rivalWon = result.winners.includes(1 - turn)
    const counts = holderWon && !rivalWon
    const { champions } = await ok(holder.get(`${path}/seasons/${season.id}`))
    expect([unwitnessed, champions.map(({ id }) => id)]).toEqual([true, counts ? [holder.id] : []])
    const own = await ok(holder.get(`/me/history?with=${rival.id}`))
    const theirs = await ok(rival.get(`/me/history?with=${holder.id}`))
    expect([own.tally.games, theirs.tally.games]).toEqual([+holderWon, +!rivalWon])
    expect([own.headToHead.games, theirs.headToHead.games]).toEqual([+counts, +counts])
  })

  test('with one approval counts only for its holder, or against its approver', async () => {
    const { game, seat, lost, back, friend } = await keyed()
    await playOn(game.path, [back, friend])
    const { table } = await server.games.store.load(game.id)
    const counted = (...winners) =>
      [lost, friend].map(({ id }) => countsFor({ ...table, result: { winners } }, id))
    expect(counted(1 - seat)).toEqual([false, false])
    expect(counted()).toEqual([false, true])
    expect(counted(0, 1)).toEqual([true, false])
    expect(counted(seat)).toEqual([true, true])
  })

  test('costs no rating as long as it has not moved', async () => {
    const { game } = await workingKey(server, await inGroup(2))
    await game.finish()
    expect(isRated((await server.games.store.load(game.id)).table)).toBe(true)
  })
})

describe('a key ends', () => {
  test('at any visit of the holder, by any sign-in, and takes its list along', async () => {
    const game = await server.startGame(3)
    const { token } = await ok((await game.turn()).player.post('/me/tokens', { name: 'Program' }))
    const { seat, lost, back, friends, claims, you } = await workingKey(server, game)
    const view = await playOn(
      game.path,
      [back, ...friends],
      ({ board, turn, you, candidates }) =>
        board.phase === 'preparation' && you === seat && turn !== seat && candidates.length > 0,
    )
    const list = { version: view.version, moves: view.candidates }
    expect((await ok(back.put(`${game.path}/choices`, list))).choices).toEqual(list.moves)

    await ok(new Client(server.url, token).get('/lobby'))
    expect(await you()).toBeNull()
    expect((await back.put(`${game.path}/choices`, list)).status).toBe(403)
    expect((await ok(back.get(`${game.path}/positions/2`))).you).toBeNull()
    expect((await ok(back.get(claims))).claims).toMatchObject([
      { declined: true, ended: 'returned' },
    ])
    const own = await ok(lost.get(game.path))
    expect([own.you, own.players[seat].sealed]).toEqual([seat, undefined])
  })

  test('at a visit while it waits, also one that follows the last at once', async () => {
    const { lost, approve, you } = await claimed()
    await ok(lost.get('/me'))
    await approve()
    await ok(lost.get('/me'))
    await server.pass(3 * DAY)
    expect(await you()).toBeNull()
  })

  test('not by a forgotten tab that fetches or reconnects, but at the next tap in it', async () => {
    const { seat, lost, approve, you } = await claimed()
    async function stir() {
      await ok(lost.request('GET', '/me/claims', undefined, { [UNATTENDED_HEADER]: '1' }))
      ;(await lost.socket()).ws.close()
    }
    await approve()
    await stir()
    await server.pass(DAY)
    await stir()
    expect(await you()).toBe(seat)
    await ok(lost.get('/me'))
    expect(await you()).toBeNull()
  })

  test('when a player revokes it, which its user is told', async () => {
    const { back, friend, path, claims } = await keyed()
    await ok(friend.delete(path))
    expect((await ok(back.get(claims))).claims).toMatchObject([{ ended: 'revoked' }])
  })

  test('when the holder follows a recovery link', async () => {
    const game = await server.startGame(2)
    const { url } = await ok((await game.turn()).player.post('/me/recovery-link'))
    const { you } = await workingKey(server, game)
    await ok(server.nobody.post('/sign-ins', { secret: new URL(url).hash.slice(1) }))
    expect(await you()).toBeNull()
  })

  test('when the table approves another for that seat', async () => {
    const { game, seat, friend, claims, asking, you } = await keyed()
    await server.pass(HOUR)
    const again = await server.signUp()
    await ok(friend.post(`${claims}/${(await ok(again.post(claims, asking))).id}/approval`))
    expect([await you(), (await ok(again.get(game.path))).you]).toEqual([null, seat])
  })

  test('when its holder is removed from the group', async () => {
    const [admin, ...members] = await people(server.url, 3)
    const { id, invite } = await ok(admin!.post('/groups', { name: 'Kiyosu' }))
    for (const one of members) await ok(one.post(`/groups/${id}/join`, { invite }))
    const { game, lost, back, you } = await workingKey(
      server,
      await server.startGame(members, { group: id }),
    )
    await ok(admin!.delete(`/groups/${id}/members/${lost.id}`))
    await server.pass(0)
    expect(await you()).toBeNull()
    expect((await back.post(`${game.path}/return`)).status).toBe(403)
  })

  type Keyed = Awaited<ReturnType<typeof keyed>>
  test.each<[string, (key: Keyed) => Promise<unknown>]>([
    ['a player declines it', ({ friend, path }) => ok(friend.delete(path))],
    ['it is given up', ({ back, path }) => ok(back.delete(path))],
    ['its holder is banned', ({ lost }) => banPlayer(server, lost.id!)],
    ['its claimant is banned', ({ back }) => banPlayer(server, back.id!)],
    ['its claimant is erased', ({ back }) => ok(back.delete('/me'))],
  ])('when %s', async (_, end) => {
    const key = await keyed()
    const works = async () => (await ok(key.friend.get(key.game.path))).players[key.seat].keyed
    expect(await works()).toBe(true)
    await end(key)
    await server.pass(0)
    expect(await works()).toBeUndefined()
  })
})

test('a seat that an earlier release passed on stays passed, also in a finished game', async () => {
  const game = await inGroup(2)
  const heir = await server.signUp()
  await game.finish()
  await server.pass(0)
  await passSeat(server, game.id, game.players[0]!.id!, heir.id!)
  // The upgrade ends by having every group rated anew.
  for (const statement of ratings.slice(-1)) await server.database.query(statement)
  await server.pass(0)
  for await (const { differences } of checkGroups(server.database)) expect(differences).toEqual([])
  expect((await ok(heir.get('/me/history'))).games).toMatchObject([{ id: game.id, you: 0 }])
})
