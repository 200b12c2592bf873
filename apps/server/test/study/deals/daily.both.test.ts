import { chooseMove } from '@nobunaga/bots'
import { replay } from '@nobunaga/engine'
import { DAY_MS, dayEnd } from '@nobunaga/protocol'
import { expect, test, vi } from 'vitest'
import { ok, type Client } from '../../support/client.ts'
import { finishAlone, playDeal, todayAt } from '../../support/deal.ts'
import { useServer } from '../../support/server.ts'
import { runVerify } from '../../support/verify.ts'
import { formGroup } from '../../people/groups/circle.ts'

const server = useServer()

const begin = (player: Client, day = todayAt(server)) => player.post(`/deals/${day}/games`)
const marginIn = ({ result, you }: any) => result.scores[you] - result.nobunaga
const recordOf = (player: Client, id: string) => ok(player.get(`/games/${id}/record`))

/** Lets `normal` choose where `strong` is asked, which is far cheaper. Gives the seats of those asks. */
function weakenStrong() {
  const seats = new Set<number>()
  vi.restoreAllMocks()
  const run = server.botPool.run.bind(server.botPool)
  vi.spyOn(server.botPool, 'run').mockImplementation((ticket, _task, ...args: any[]) => {
    if (args[1] === 'strong') seats.add(args[0].turn)
    return run(ticket, 'chooseMove', args[0], 'normal')
  })
  return seats
}

test('all have the same cards, and after their game see their contacts, the spread and strong', async () => {
  const strongSeats = weakenStrong()
  const [ann, ben] = (await formGroup(server, 'Ann', 'Ben')).people
  const stranger = await server.signUp()
  const path = `/deals/${todayAt(server)}`
  const asNormal = async ({ id }: any) =>
    chooseMove(replay(await recordOf(ann, id)).steps.at(-1)!.game, 'normal')
  const anns = await playDeal(server, ann, asNormal)
  const strangers = await playDeal(server, stranger)

  const nothing = { results: [], spread: [], strong: null }
  expect(await ok(ben.get(path))).toEqual({ mine: null, ...nothing })
  await ok(begin(ben))
  expect(await ok(ben.get(path))).toMatchObject({ mine: { status: 'playing' }, ...nothing })
  const bens = await playDeal(server, ben)
  const { deck, firstLeader, rules } = await recordOf(ann, anns.id)
  expect(await recordOf(ben, bens.id)).toMatchObject({ deck, firstLeader, rules })
  expect([bens.you, bens.deal]).toEqual([anns.you, { day: todayAt(server), seat: anns.you }])

  await ok(ben.get(path))
  await server.pass(0)
  const { results, spread, strong } = await ok(ben.get(path))
  const expected = [
    { user: { id: ann.id, name: 'Ann' }, margin: marginIn(anns), game: anns.id },
    { user: { id: ben.id, name: 'Ben' }, margin: marginIn(bens), game: bens.id },
  ]
  expect(results).toEqual(expected.toSorted((a, b) => b.margin - a.margin))
  expect(spread.flatMap(({ margin, players }) => Array(players).fill(margin))).toEqual(
    [anns, bens, strangers].map(marginIn).toSorted((a, b) => a - b),
  )
  expect([strong, [...strongSeats]]).toEqual([marginIn(anns), [anns.you]])
  expect((await ok(stranger.get(path))).results).toHaveLength(1)

  await ok(ann.delete('/me'))
  expect(await ok(ben.get(path))).toMatchObject({ results: [expected[1]], spread })

  await server.database.query('update deal_spreads set players = players + 1')
  expect((await runVerify(server)).printed).toContain('deal_spreads differs from its attempts')
  await runVerify(server, true)
  expect((await ok(ben.get(path))).spread).toEqual(spread)
})

test('there is one try, without help, and cancelling gives no other', async () => {
  const player = await server.signUp()
  const [{ id, you: seat }, again] = await Promise.all([ok(begin(player)), ok(begin(player))])
  expect(again.id).toBe(id)
  await server.pass(0)
  const { version } = await ok(player.get(`/games/${id}`))
  const helps = [
    await player.post(`/games/${id}/hints`),
    await player.post(`/games/${id}/takeback`, { version }),
    await player.post(`/games/${id}/stand-in`, { seat }),
    await player.put(`/games/${id}/choices`, { version, moves: [], standIn: 'battle' }),
  ]
  expect(helps.map(({ body }) => body.code)).toEqual(Array(4).fill('deal-unaided'))

  await ok(player.post(`/games/${id}/cancel`))
  expect(await ok(begin(player))).toMatchObject({ id, status: 'cancelled' })
  expect((await ok(player.get(`/deals/${todayAt(server)}`))).spread).toEqual([])
  expect((await ok(player.post(`/games/${id}/rematch`))).deal).toBeUndefined()
})

test('a game counts, and prolongs the streak, only if it is finished while its day lasts', async () => {
  weakenStrong()
  const player = await server.signUp()
  const streak = async () => (await ok(player.get('/me/deal'))).streak
  const decks = []
  for (const days of [1, 2]) {
    await server.pass(DAY_MS)
    expect(await streak()).toBe(days - 1)
    decks.push((await recordOf(player, (await playDeal(server, player)).id)).deck)
    expect(await streak()).toBe(days)
  }
  expect(decks[0]).not.toEqual(decks[1])

  await server.pass(DAY_MS)
  const day = todayAt(server)
  const { id } = await ok(begin(player))
  await server.pass(dayEnd(day) - server.clock.now())
  expect((await begin(await server.signUp(), day)).body.code).toBe('not-today')
  expect((await begin(player, '2999-01-01')).body.code).toBe('not-today')
  expect((await ok(begin(player, day))).id).toBe(id)
  await finishAlone(server, player, id)
  expect(await ok(player.get(`/deals/${day}`))).toMatchObject({
    mine: { status: 'finished', compared: false },
    results: [],
    spread: [],
  })
  expect(await streak()).toBe(0)
  expect((await ok(player.get('/me/history'))).tally).toMatchObject({ games: 2 })
})
