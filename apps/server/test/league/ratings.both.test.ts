import { resolveRules, STANDARD_CARDS } from '@nobunaga/engine'
import { expect, test } from 'vitest'
import { seasons } from '../../src/base/db/migrations/seasons.ts'
import { checkGames } from '../../src/program/hosting/verify.ts'
import { rateAnew, ratingJob } from '../../src/league/ratings/rate.ts'
import { NEWCOMER, ratingOf, skillsAfter } from '../../src/league/ratings/rating.ts'
import { checkRatings } from '../../src/league/ratings/verify.ts'
import { ok, type Client } from '../support/client.ts'
import { formGroup, playOut } from '../support/season.ts'
import { useServer } from '../support/server.ts'

const server = useServer()

const TOP_GENERAL = { victory: 'top-general' } as const

test('a group rates its own games, and History counts neither forks nor games with hints', async () => {
  const { id: group, path, members } = await formGroup(server.url, 2)
  const [ann, ben] = members
  const leads = []
  async function play(options: object) {
    const game = await server.startGame(members, { ...options, rules: TOP_GENERAL })
    const { result, you, moveCount } = await playOut(server, members, game.id)
    leads.push(result.scores[you] - result.scores[1 - you])
    return { ...game, moveCount }
  }
  const figuresOf = (leads: number[]) => ({
    games: leads.length,
    asRivals: leads.length,
    ahead: leads.filter((lead) => lead > 0).length,
    behind: leads.filter((lead) => lead < 0).length,
    lead: expect.closeTo(leads.reduce((a, b) => a + b) / leads.length, 1),
  })
  const first = await play({ group })
  await play({ group })
  await play({})

  const skills = leads
    .slice(0, 2)
    .map((margin) => ({
      rules: resolveRules(TOP_GENERAL),
      size: 2,
      players: [{ margin }, { margin: 0 }],
    }))
    .reduce(skillsAfter, [NEWCOMER, NEWCOMER])
  const expectRated = async () =>
    expect((await ok(ann.get(path))).members).toMatchObject(skills.map(ratingOf))
  await expectRated()
  // As when the earlier game's job is done late, or twice.
  await server.jobs.add(ratingJob(group, first.id, server.clock.now()))
  await server.pass(0)
  await expectRated()
  expect(await ok(ben.get(`${path}/members/${ann.id}/head-to-head`))).toMatchObject(
    figuresOf(leads.slice(0, 2)),
  )

  const { tally } = await ok(ann.get('/me/history'))
  const fork = await ok(ann.post(`${first.path}/forks`, { move: 4 }))
  await ok(ben.post(`/games/${fork.id}/join`, { invite: fork.invite }))
  await playOut(server, members, fork.id)
  const solo = await ok(ann.post('/games', { seats: 2, bots: ['easy'], group }))
  await server.games.execute(solo.id, () => ({ events: [{ type: 'hinted' }] }))
  await playOut(server, [ann], solo.id)

  const expectUncounted = async () => {
    expect(await ok(ann.get('/me/history'))).toMatchObject({ games: { length: 5 }, tally })
    expect((await ok(ann.get(`/me/history?with=${ben.id}`))).headToHead).toMatchObject(
      figuresOf(leads),
    )
  }
  expect(tally.games).toBe(3)
  await expectUncounted()
  await expectRated()

  // The migration finds such games among those of the release.
  await server.database.query('update players set uncounted = null')
  await server.database.query(seasons.find((statement) => statement.startsWith('update')))
  await expectUncounted()
})

const gamesRated = async (path: string, member: Client) =>
  (await ok(member.get(`${path}/members/${member.id}/ratings`))).games

test('friends who play against Nobunaga are not compared by their points', async () => {
  const { id: group, path, members } = await formGroup(server.url, 2)
  const [ann, ben] = members
  const { result } = await playOut(server, members, (await server.startGame(members, { group })).id)
  expect(await ok(ann.get(`${path}/members/${ben.id}/head-to-head`))).toMatchObject({
    games: 1,
    bothWon: Number(result.winners.length === 2),
    asRivals: 0,
    ahead: 0,
    behind: 0,
    lead: null,
  })
  expect(await gamesRated(path, ann)).toBe(1)
})

test('cards of one’s own making are rated under either victory', async () => {
  const { id: group, path, members } = await formGroup(server.url, 2)
  const cards = { ...STANDARD_CARDS, takeda: { count: 10, first: 20, second: 0 } }
  for (const [victory, rated] of Object.entries({ 'beat-nobunaga': 1, 'top-general': 2 })) {
    const { id } = await server.startGame(members, { group, rules: { cards, victory } })
    await playOut(server, members, id)
    expect(await gamesRated(path, members[0])).toBe(rated)
  }
})

test('games with many kinds of cards are all rated, over several pages', async () => {
  const { id: group, path, members } = await formGroup(server.url, 2)
  for (const first of [7, 8, 9]) {
    const cards = { ...STANDARD_CARDS, takeda: { count: 10, first, second: 1 } }
    await playOut(
      server,
      members,
      (await server.startGame(members, { group, rules: { cards } })).id,
    )
  }
  await rateAnew(server.database.db, group, server.clock.now())
  expect(await gamesRated(path, members[0])).toBe(3)
  expect(await checkRatings(server.database.db, group)).toEqual([])
})

test('a game that the stand-in played raises no rating', async () => {
  const { id: group, path, members } = await formGroup(server.url, 2)
  const game = await server.startGame(members, { group, rules: TOP_GENERAL })
  for (let view = await game.view(); view.status === 'playing'; view = await game.view()) {
    const move = { ...(await game.turn()).view.legalMoves[0], seat: view.turn, standIn: true }
    await server.games.execute(game.id, () => ({ events: [move] }))
  }
  await server.pass(0)
  const { scores } = (await game.view()).result
  const ratings = (await ok(members[0].get(path))).members.map(({ rating }) => rating)
  expect(await gamesRated(path, members[0])).toBe(1)
  expect(ratings.sort()).toEqual([scores[0] === scores[1] ? 1500 : 1421, 1500])
})

test('only those who were members at the start are rated, whoever joins or leaves later', async () => {
  const { id: group, path, members } = await formGroup(server.url, 2)
  const [ann, ben] = members
  const cho = await server.signUp('Cho')
  const throwaway = await server.signUp('Throwaway')
  const { invite } = await ok(ann.get(path))
  const tables = [
    [ann, throwaway],
    [ann, ben, cho],
  ]
  const ids = []
  for (const people of tables) ids.push((await server.startGame(people, { group })).id)
  // Ben's only sign of having been a member before he came back.
  await ok(ben.post(`${path}/chat`, { text: 'Hello' }))
  await server.database.query(`update chat_messages set at = at - interval '1 hour'`)
  await ok(cho.post(`${path}/join`, { invite }))
  await ok(ben.delete(`${path}/members/${ben.id}`))
  for (const [n, people] of tables.entries()) await playOut(server, people, ids[n])
  await ok(ben.post(`${path}/join`, { invite: (await ok(ann.get(path))).invite }))

  const expectRated = async () => {
    expect(await Promise.all([ann, ben, cho].map((one) => gamesRated(path, one)))).toEqual([
      1, 1, 0,
    ])
    expect(await ok(throwaway.get('/me/export'))).toMatchObject({ ratings: [] })
    expect(await checkRatings(server.database.db, group)).toEqual([])
  }
  await expectRated()
  await rateAnew(server.database.db, group, server.clock.now())
  await expectRated()

  // As an earlier release stored it: no word of outsiders, and ratings by another rule.
  const rivals = () => server.database.query('select rivals from players order by game_id, user_id')
  const projected = await rivals()
  for (const statement of [
    `create table old as select game_id, at, schema, type, data,
       row_number() over (partition by game_id order by version) as version
     from events where type <> 'outsiders-noted'`,
    'delete from events',
    'insert into events (game_id, at, schema, type, data, version) select * from old',
    'update games set version = (select count(*) from events where game_id = id)',
    'update ratings set mu = 99',
    'alter table players drop rivals',
    'drop index jobs_of_ratings',
    'alter table chat_messages rename chat_id to game_id',
    `delete from migrations where name = '024-ratings'`,
  ])
    await server.database.query(statement)
  await server.restart()
  await server.database.query('alter table chat_messages rename game_id to chat_id')
  await server.pass(0)
  await expectRated()
  expect(await rivals()).toEqual(projected)
  for await (const { findings } of checkGames(server.database)) expect(findings).toEqual([])
})
