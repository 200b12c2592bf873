import { SAMPLE_GAME } from '@nobunaga/bots'
import { bareMove } from '@nobunaga/engine'
import { expect, test } from 'vitest'
import { formGroup } from '../../people/groups/circle.ts'
import { ok } from '../../support/client.ts'
import { finishAlone, playDeal, todayAt } from '../../support/deal.ts'
import { useServer } from '../../support/server.ts'
import { runVerify } from '../../support/verify.ts'

const server = useServer()

const marginIn = ({ result, you }: any) => result.scores[you] - result.nobunaga
const lastMove = ({ legalMoves }: any) => legalMoves.at(-1)
const endingOf = (view: any) => ({ margin: marginIn(view), ahead: Number(marginIn(view) > 0) })

test('each choice shows what the others chose there, to those who have finished', async () => {
  const [ann, ben, chie] = (await formGroup(server, 'Ann', 'Ben', 'Chie')).people
  const anns = await playDeal(server, ann)
  const bens = await playDeal(server, ben, lastMove)
  const path = `/games/${anns.id}/others`

  const running = await ok(chie.post(`/deals/${todayAt(server)}/games`))
  expect((await chie.get(path)).status).toBe(403)
  expect((await chie.get(`/games/${running.id}/others`)).status).toBe(409)
  await expect(ok(ann.post(`/games/${anns.id}/challenges/0/games`))).rejects.toThrow(/passed on/)
  await finishAlone(server, chie, running.id, lastMove)

  const [first, ...later] = (await ok(ann.get(path))).choices
  const { moves } = await ok(ann.get(`/games/${bens.id}/record`))
  const { margin, ahead } = endingOf(bens)
  const move = bareMove(moves[first.number - 1])
  expect(first.others).toEqual([{ move, players: 2, margin, ahead: 2 * ahead }])
  expect(later.flatMap(({ others }) => others)).toEqual([])
  const { choices } = await ok(ben.get(`/games/${bens.id}/others`))
  expect(choices.at(-1).others).toMatchObject([{ players: 1, margin, ahead }])

  const stored = () => server.database.query('select * from deal_choices order by place, move')
  const sound = await stored()
  expect((await runVerify(server)).failure).toBeUndefined()
  await server.database.query('update deal_choices set margins = margins + 1 where players = 2')
  expect((await runVerify(server)).printed).toContain('deal_choices differs')
  await runVerify(server, true)
  expect(await stored()).toEqual(sound)
})

test('a challenge has the seat and cards of its game, and its sender sees how it went', async () => {
  const [ann, ben] = (await formGroup(server, 'Ann', 'Ben')).people
  const { id } = await ok(ann.post('/imports', SAMPLE_GAME))
  const seat = SAMPLE_GAME.moves[0].seat
  const anns = await ok(ann.put(`/games/${id}/my-seat`, { seat }))
  const path = `/games/${id}/challenges/${seat}`
  await expect(ok(ben.post(`/games/${id}/challenges/4/games`))).rejects.toThrow(/no seat 4/)

  const begun = await ok(ben.post(`${path}/games`))
  expect(begun).toMatchObject({ you: seat, deal: { game: id, seat } })
  expect(begun.players.filter(({ bot }) => bot === 'normal')).toHaveLength(begun.seats - 1)
  expect((await ok(ben.post(`${path}/games`))).id).toBe(begun.id)
  const bens = await finishAlone(server, ben, begun.id)
  const { deck } = await ok(ben.get(`/games/${bens.id}/record`))
  expect(deck.slice(0, SAMPLE_GAME.deck.length)).toEqual(SAMPLE_GAME.deck)

  const [first] = (await ok(ben.get(`/games/${bens.id}/others`))).choices
  const move = bareMove(SAMPLE_GAME.moves[0])
  expect(first.others).toEqual([{ move, players: 1, ...endingOf(anns) }])

  await server.database.query('update deals set strong = 0')
  expect((await ok(ann.get(path))).results).toMatchObject([
    { user: { name: 'Ben' }, margin: marginIn(bens), game: bens.id },
  ])
  const stranger = await server.signUp()
  expect(await ok(stranger.get(path))).toMatchObject({ results: [], spread: [] })
})
