import { chooseMove } from '@nobunaga/bots'
import { byFaction, replay } from '@nobunaga/engine'
import { beforeAll, expect, test } from 'vitest'
import { ok } from '../../support/client.ts'
import { useServer } from '../../support/server.ts'
import { people } from '../../support/table.ts'

const server = useServer()
/** No one can outscore Nobunaga with these. */
const WORTHLESS = { cards: byFaction(() => ({ count: 10, first: 0, second: 0 })) }

let me
let friend
let other
/** Newest first. */
const played = []
async function play(players, rules) {
  const game = await server.startGame(players, { rules })
  let view = await game.view()
  while (!view.result) {
    const level = game.players[view.turn] === me ? 'normal' : 'easy'
    const move = chooseMove(replay(await game.record()).steps.at(-1).game, level)
    view = await game.move(() => move)
  }
  const { result } = view
  await server.pass(1000)
  const seat = game.players.indexOf(me)
  const won = result.winners.includes(seat)
  const margin = result.scores[seat] - result.nobunaga
  played.unshift({ id: game.id, players, won, margin, none: result.winners.length === 0 })
}

beforeAll(async () => {
  ;[me, friend, other] = await people(server.url, 3)
  await play([me, friend], WORTHLESS)
  await play([me, friend, other], { victory: 'top-general' })
  do await play([me, friend], {})
  while (!played.some(({ won }) => won))
  await server.startGame([me, other])
})

const history = (query) => ok(me.get(`/me/history?${query}`))
const ids = (games) => games.map(({ id }) => id)

test('my finished games come in pages, newest first', async () => {
  const first = await history('limit=2')
  const second = await history(`limit=100&after=${first.next}`)
  expect(ids([...first.games, ...second.games])).toEqual(ids(played))
  expect(second.next).toBeNull()
})

test.each([
  ['size=3', ({ players }) => players.length === 3],
  ['result=won', ({ won }) => won],
  ['result=lost', ({ won }) => !won],
  ['result=nobunaga&size=2', ({ none, players }) => none && players.length === 2],
])('%s', async (query, fits) => {
  expect(ids((await history(`limit=100&${query}`)).games)).toEqual(ids(played.filter(fits)))
})

test('my fellow players are listed, and filter the games and the tally', async () => {
  expect((await ok(me.get('/me/fellows'))).fellows).toEqual([
    { id: friend.id, name: 'Mitsuhide', games: played.length },
    { id: other.id, name: 'Ieyasu', games: 1 },
  ])
  const { games, tally } = await history(`with=${other.id}`)
  expect(ids(games)).toEqual([played.at(-2).id])
  expect(tally).toMatchObject({ games: 1, margin: played.at(-2).margin })
  expect((await me.get('/me/history?with=someone')).status).toBe(400)
})

test('my record against Nobunaga counts every game, whatever result is asked for', async () => {
  const count = (fits) => played.filter(fits).length
  expect((await history('result=won')).tally).toEqual({
    games: played.length,
    won: count(({ won }) => won),
    outscored: count(({ margin }) => margin > 0),
    nobunaga: count(({ none }) => none),
    margin: expect.closeTo(played.reduce((sum, { margin }) => sum + margin, 0) / played.length, 1),
  })
  expect((await history('size=5')).tally).toMatchObject({ games: 0, margin: null })
})
