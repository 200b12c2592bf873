import { afterAll, expect, test, vi } from 'vitest'
import { verify } from '../../src/program/cli/verify.ts'
import { DatabaseAway } from '../../src/base/db/errors.ts'
import { wake } from '../../src/league/seasons/jobs.ts'
import { ok } from '../support/client.ts'
import { startReceiver } from '../support/receiver.ts'
import { useServer } from '../support/server.ts'
import { gameAmong } from '../support/table.ts'
import { formGroup, playOut } from '../support/season.ts'

const DAY = 86_400_000
const receiver = await startReceiver()
afterAll(() => receiver.stop())
const server = useServer({ OUTBOUND_ALLOW: receiver.host })

async function begin(
  count: number,
  options: object,
  before?: (members, group) => Promise<unknown>,
) {
  const { members, path: group } = await formGroup(server.url, count)
  await before?.(members, group)
  const first = await ok(members[0].post(`${group}/seasons`, options))
  const path = `${group}/seasons/${first.id}`
  const now = async () => (await server.pass(0), ok(members[0].get(path)))
  const finishRunning = async () => {
    for (const { id } of running(await now())) await playOut(server, members, id)
    return now()
  }
  const finish = async () => {
    while (running(await finishRunning()).length > 0);
    return now()
  }
  return { members, admin: members[0], group, path, first, now, finishRunning, finish }
}

const running = (season) => season.games.filter(({ status }) => status === 'playing')
const seatedIn = (games) => games.flatMap(({ players }) => players.map(({ id }) => id))
const playedIn = (season) => season.standings.map(({ played }) => played)
const codeOf = async (request) => (await request).body.code

async function expectOwnPlaces(members, { id, status, standings }) {
  for (const member of members) {
    const { place, played, wins } = standings.find(({ user }) => user.id === member.id)
    expect((await ok(member.get('/me/seasons'))).seasons).toMatchObject([
      { id, status, players: standings.length, standing: { place, played, wins } },
    ])
  }
}

async function verified(repair = false) {
  const lines: string[] = []
  const terminal = { print: (line) => lines.push(line), progress() {}, signal: AbortSignal.any([]) }
  await verify(server, { repair }, terminal).catch((error) => lines.push(error.message))
  return lines.join('\n')
}

test('seven play a season to its champion, are told of it, and are rated', async () => {
  const hook = receiver.open()
  const options = { games: 2, rules: { victory: 'top-general' } }
  const season = await begin(7, options, (all) => ok(all[1].put('/me/webhook', { url: hook.url })))
  const { members, admin, group, first } = season
  expect(first.games.map(({ players }) => players.length).sort()).toEqual([3, 4])
  for (const { id, players } of first.games) {
    const view = await ok(admin.get(`/games/${id}`))
    expect(view).toMatchObject({ status: 'playing', season: first.id, rules: options.rules })
    expect(view.players[view.firstLeader].name).toBe(players[0].name)
  }
  expect(await codeOf(admin.post(`${group}/seasons`, options))).toBe('season-running')

  await playOut(server, members, first.games[0].id)
  const midway = await season.now()
  expect(playedIn(midway).filter(Boolean)).toHaveLength(first.games[0].players.length)
  expect(new Set(seatedIn(running(midway))).size).toBe(seatedIn(running(midway)).length)

  await expectOwnPlaces(members, midway)

  const last = await season.finish()
  await expectOwnPlaces(members, last)
  const due = new Map(last.standings.map(({ user }) => [user.name, { wins: 0, margin: 0 }]))
  for (const { id } of last.games) {
    const { players, result } = await ok(admin.get(`/games/${id}`))
    for (const [seat, { name }] of players.entries()) {
      due.get(name).wins += Number(result.winners.includes(seat))
      due.get(name).margin += result.scores[seat] - result.nobunaga
    }
  }
  expect(last).toMatchObject({ status: 'finished', upcoming: [], games: { length: 4 } })
  expect(playedIn(last)).toEqual(Array(7).fill(2))
  for (const row of last.standings) expect(row).toMatchObject(due.get(row.user.name))
  expect(last.standings).toEqual(
    last.standings.toSorted((a, b) => b.wins - a.wins || b.margin - a.margin),
  )
  expect(last.champions[0].id).toBeOneOf(
    last.standings.filter((row) => row.place === 1).map(({ user }) => user.id),
  )
  const news = hook.notices().filter(({ game }) => game === null)
  expect(news.map(({ kind }) => kind)).toEqual(['season', 'champion'])
  expect(news[0].text).toContain('Season 1 of Friends has begun')
  expect(news[1].text).toContain(`1. ${last.standings[0].user.name}: won`)

  const rated = (await ok(admin.get(group))).members
  const graph = await ok(admin.get(`${group}/members/${rated[3].id}/ratings`))
  expect(graph).toMatchObject({ games: 2, ratings: [{}, { rating: rated[3].rating }] })
  expect(rated.every(({ provisional, deviation }) => provisional && deviation < 250)).toBe(true)
  expect(await ok(members[3].get('/me/export'))).toMatchObject({
    seasons: [{ number: 1, sitsOut: false, standing: { played: 2, place: expect.any(Number) } }],
    ratings: { length: 2 },
  })

  expect(await verified()).toContain('no difference')
  for (const [spoiling, difference] of [
    ['update ratings set mu = 99 where game_id = $1', 'ratings.mu of'],
    ['delete from ratings where game_id = $1', 'ratings lacks'],
    ['delete from season_tables where game_id = $1', 'season_tables lacks'],
  ]) {
    await server.database.query(spoiling, [first.games[0].id])
    expect(await verified()).toMatch(new RegExp(`${difference}.*--repair`, 's'))
    expect(await verified(true)).toContain('1 repaired')
    expect((await ok(admin.get(group))).members).toEqual(rated)
    expect((await season.now()).standings).toEqual(last.standings)
  }

  const figures = ({ standings }) => standings.map((row) => ({ ...row, user: row.user.id }))
  await ok(members[1].delete(`${group}/members/${members[1].id}`))
  await ok(members[2].delete('/me'))
  expect(figures(await season.now())).toEqual(figures(last))
  expect(await verified()).toContain('no difference')
})

test('a season deals around a holiday, and its player catches up by themselves', async () => {
  const until = new Date(server.clock.now() + 5 * DAY).toISOString()
  const season = await begin(6, { games: 2 }, (all) => ok(all[5].put('/me/away', { until })))
  const away = season.members[5].id
  expect(seatedIn(season.first.games)).toHaveLength(5)
  const waiting = await season.finish()
  expect(waiting.status).toBe('playing')
  expect(seatedIn(waiting.games)).not.toContain(away)
  expect(waiting.standings.find(({ user }) => user.id === away).awayUntil).toBe(until)

  await server.pass(5 * DAY)
  const last = await season.finish()
  expect([last.status, playedIn(last)]).toEqual(['finished', Array(6).fill(2)])
})

test('a cancelled game, a leaver and an erased member do not stall it', async () => {
  const { members, group, first, now, finish } = await begin(6, { games: 2 })
  const [admin] = members
  const at = ({ players }) => members.filter(({ id }) => players.some((one) => one.id === id))
  const [own, other] = first.games.toSorted(
    (a, b) => +at(b).includes(admin) - +at(a).includes(admin),
  )
  const [leaver, erased] = at(own).filter((member) => member !== admin)
  await ok(leaver.delete(`${group}/members/${leaver.id}`))
  await ok(erased.delete('/me'))
  for (const member of at(other)) await ok(member.post(`/games/${other.id}/cancel`))
  members.splice(0, 6, ...members.filter((member) => member !== leaver && member !== erased))
  await now()

  const last = await finish()
  expect(last).toMatchObject({ status: 'finished', games: { length: 3 } })
  const rowOf = ({ id }) => last.standings.find(({ user }) => user.id === id)
  expect(rowOf(admin)).toMatchObject({ played: 2, standIn: 0 })
  expect(rowOf(leaver)).toMatchObject({
    played: 0,
    standIn: 1,
    out: true,
    place: last.standings.length,
  })
  expect(rowOf(erased)).toMatchObject({
    played: 0,
    standIn: 1,
    out: true,
    user: { name: 'Former player' },
  })
  const { players } = await ok(admin.get(`/games/${own.id}`))
  expect(players.filter(({ mostlyStandIn }) => mostlyStandIn)).toHaveLength(2)
})

test.each([true, false])('a holiday gives no seat back to a leaver (lent: %s)', async (standIn) => {
  const { members, group, first } = await begin(2, { games: 1 })
  const [admin, leaver] = members
  const [{ id }] = first.games
  await ok(leaver.put('/me/away', { until: new Date(server.clock.now() + DAY), standIn }))
  await ok(leaver.delete(`${group}/members/${leaver.id}`))
  await server.pass(0)
  if (standIn) await server.pass(2 * DAY)
  const { you, players } = await ok(leaver.get(`/games/${id}`))
  expect(players[you].away).toBe('own')
  await playOut(server, [admin], id)
})

test('members sit out, before a season or during it, and an admin ends it', async () => {
  const season = await begin(4, { games: 3 }, (all, group) => ok(all[3].put(`${group}/sit-out`)))
  const { members, admin, group, path, first } = season
  const sittingOut = async () => (await ok(admin.get(`${group}/seasons`))).sittingOut
  expect(seatedIn(first.games)).not.toContain(members[3].id)
  expect(await sittingOut()).toEqual([members[3].id])

  await ok(members[2].put(`${group}/sit-out`))
  await ok(members[3].delete(`${group}/sit-out`))
  const { you, players } = await ok(members[2].get(`/games/${first.games[0].id}`))
  expect(players[you].away).toBe('own')
  await playOut(server, members.slice(0, 2), first.games[0].id)
  const [second] = running(await season.now())
  expect(seatedIn([second]).sort()).toEqual([0, 1, 3].map((n) => members[n].id).sort())

  await (await gameAmong(members, second.id)).move()
  const ended = await ok(admin.post(`${path}/end`))
  expect(ended).toMatchObject({ status: 'finished', endedEarly: true })
  await server.pass(10)
  await playOut(server, members, second.id)
  expect((await ok(admin.post(`${path}/end`))).standings).toEqual(ended.standings)
  expect(await sittingOut()).toEqual([])

  // Seasons that no one has moved in leave no games behind.
  for (let number = 2; number <= 5; number++) {
    const { id } = await ok(admin.post(`${group}/seasons`, { games: 1 }))
    expect(await ok(admin.post(`${group}/seasons/${id}/end`))).toMatchObject({
      ...{ number, champions: [], games: [{ status: 'cancelled' }] },
    })
  }
  expect(await codeOf(admin.post(`${group}/seasons`, { games: 1 }))).toBe('too-many-seasons')
  const page = await ok(admin.get(`${group}/seasons?limit=3&after=3`))
  expect(page).toMatchObject({ seasons: [{ number: 2 }, { number: 1 }], next: null })
})

const awayFor = (days: number) => ({ until: new Date(server.clock.now() + days * DAY) })

test('a member who leaves before moving comes last, however well the stand-in plays', async () => {
  const { members, group, finish } = await begin(4, { games: 2, rules: { victory: 'top-general' } })
  const leaver = members.pop()
  await ok(leaver.delete(`${group}/members/${leaver.id}`))
  const { standings, champions } = await finish()
  expect(standings[3]).toMatchObject({ user: { id: leaver.id }, place: 4, wins: 0, standIn: 1 })
  expect(champions.map(({ id }) => id)).not.toContain(leaver.id)
})

test('a holiday that is moved on does not keep a season open', async () => {
  const before = (all) => ok(all[3].put('/me/away', awayFor(20)))
  const { members, now, finish } = await begin(4, { games: 1 }, before)
  await server.pass(19 * DAY)
  await ok(members[3].put('/me/away', awayFor(10)))
  expect(await now()).toMatchObject({ status: 'playing', games: [] })
  await server.pass(9 * DAY)
  await ok(members[3].put('/me/away', awayFor(3)))
  expect(await finish()).toMatchObject({ status: 'finished', standings: { length: 3 } })
})

test('a season’s game waits 14 days in all for a player, who cannot renew them by moving', async () => {
  const { members, first } = await begin(2, { games: 1 })
  const game = await gameAmong(members, first.games[0].id)
  const own = async () => {
    const { players, you } = await ok(members[1].get(game.path))
    return players[you]
  }
  await ok(members[1].put('/me/away', awayFor(5)))
  await server.pass(5 * DAY + 1000)
  for (let move = 0; move < 4; move++) await game.move()
  await ok(members[1].put('/me/away', awayFor(12)))
  expect((Date.parse((await own()).waitsUntil) - server.clock.now()) / DAY).toBeCloseTo(9)
  await server.pass(9 * DAY + 1000)
  expect((await own()).away).toBe('holiday')
})

test('those who sit out and then leave, or are erased, keep no seats', async () => {
  const { members, group, first, now } = await begin(6, { games: 1 })
  const isAt = ({ players }, member) => players.some(({ id }) => id === member.id)
  const table = first.games.find((game) => !isAt(game, members[0]))
  const three = members.filter((member) => isAt(table, member))
  const game = await gameAmong(three, table.id)
  for (let move = 0; move < 6; move++) await game.move()
  for (const member of three) await ok(member.put(`${group}/sit-out`))
  const aways = async () => (await now(), await game.view()).players.filter(({ away }) => away)
  expect(await aways()).toEqual([])

  await ok(three[0].delete(`${group}/members/${three[0].id}`))
  expect(await aways()).toHaveLength(1)
  await ok(three[1].delete(`${group}/members/${three[1].id}`))
  await ok(three[2].delete('/me'))
  expect((await now()).games).toContainEqual(
    expect.objectContaining({ id: table.id, status: 'cancelled' }),
  )
})

test('a game with no clock gets the stand-in, and one that all have deserted is cancelled', async () => {
  const { members, first, now } = await begin(2, { games: 1 })
  const path = `/games/${first.games[0].id}`
  const aways = async () =>
    (await ok(members[0].get(path))).players.flatMap(({ away }) => away ?? [])
  const passDays = (days: number) => server.pass(days * DAY)
  await passDays(6)
  expect(await aways()).toEqual([])
  await passDays(2)
  expect(await aways()).toEqual(['silent'])
  await passDays(8)
  expect(await aways()).toEqual(['silent', 'silent'])
  await passDays(20)
  expect((await now()).status).toBe('playing')
  await passDays(3)
  expect(await now()).toMatchObject({ status: 'finished', games: [{ status: 'cancelled' }] })
})

test('a season needs two members, and a deck that lasts', async () => {
  const { members, path } = await formGroup(server.url, 1)
  const start = (body) => members[0].post(`${path}/seasons`, body)
  expect(await codeOf(start({ games: 1 }))).toBe('too-few-members')
  const factions = ['takeda', 'uesugi', 'mori', 'azai-asakura', 'honganji', 'ashikaga']
  const cards = Object.fromEntries(factions.map((id) => [id, { count: 9, first: 1, second: 1 }]))
  expect((await start({ games: 1, rules: { cards } })).body.detail).toContain('54 cards')
  expect((await start({ games: 0 })).status).toBe(400)
})

test('a crash between dealing a table and opening it, and a repeated request, deal it once', async () => {
  const { members, path } = await formGroup(server.url, 6)
  const key = { 'idempotency-key': 'one tap' }
  const start = () => members[0].request('POST', `${path}/seasons`, { games: 2 }, key)
  const create = server.games.create.bind(server.games)
  const broken = vi.spyOn(server.games, 'create').mockRejectedValue(new DatabaseAway(new Error()))
  broken.mockImplementationOnce(create)
  expect((await start()).status).toBe(503)
  broken.mockRestore()
  const crashedAt = server.clock.now()
  await server.restart()
  // A restart forgets the time that earlier tests have let pass.
  await server.pass(Math.max(0, crashedAt - server.clock.now()) + 1000)
  for (const member of members) expect((await ok(member.get('/me/games'))).games).toHaveLength(1)

  const [{ id, games }, again] = await Promise.all([ok(start()), ok(start())])
  await server.jobs.add(wake(id, server.clock.now()))
  await server.pass(0)
  expect([games.length, again.id]).toEqual([2, id])
  expect((await ok(members[0].get(`${path}/seasons/${id}`))).games).toEqual(games)
})
