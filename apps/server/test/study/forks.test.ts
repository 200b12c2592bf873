import { SAMPLE_GAME } from '@nobunaga/bots'
import { legalMoves, play, replay, sameMove, setupOf, turnedUp } from '@nobunaga/engine'
import { beforeAll, expect, test } from 'vitest'
import { ok } from '../support/client.ts'
import { useServer } from '../support/server.ts'
import { TestGame } from '../support/table.ts'

const server = useServer()
const { steps } = replay(SAMPLE_GAME)
const seats = SAMPLE_GAME.players.length
const bots = Array(seats - 1).fill('easy')
const move = steps.findIndex(({ game }) => game.round === 2)
const { game: position } = steps[move]
const seen = turnedUp(setupOf(SAMPLE_GAME), position)

let me
let source
beforeAll(async () => {
  me = await server.signUp('Oichi')
  source = (await ok(me.post('/imports', SAMPLE_GAME))).id
})
const fork = (wish, from = source) => me.post(`/games/${from}/forks`, { move, ...wish })
const deckOf = async (id) => (await server.games.store.load(id)).table.play.setup.deck

test('a fork with bots starts at once, at that position, with the undrawn cards shuffled', async () => {
  const view = await ok(fork({ bots }))
  expect(view).toMatchObject({
    status: 'playing',
    moveCount: move,
    you: position.turn,
    legalMoves: legalMoves(position),
    source: { game: source, move, sameDeck: false },
  })
  expect(await ok(me.get(`/games/${view.id}/record`))).toMatchObject({
    deck: seen,
    moves: SAMPLE_GAME.moves.slice(0, move),
  })
  const deck = await deckOf(view.id)
  expect(deck).not.toEqual(SAMPLE_GAME.deck)
  expect(deck.toSorted()).toEqual(SAMPLE_GAME.deck.toSorted())
})

test('friends are told of the same deck before they sit down, and play to the end', async () => {
  const { id, invite } = await ok(fork({ sameDeck: true, seat: 1 }))
  expect((await ok(server.nobody.get(`/games/${id}`))).source.sameDeck).toBe(true)
  const friends = await Promise.all(bots.map(() => server.signUp()))
  for (const friend of friends) await ok(friend.post(`/games/${id}/join`, { invite }))

  const game = new TestGame(id, [])
  for (const player of [me, ...friends])
    game.players[(await ok(player.get(game.path))).you] = player
  expect(game.players[1]).toBe(me)
  expect((await game.finish()).status).toBe('finished')
  expect((await game.record()).deck).toEqual(SAMPLE_GAME.deck)
})

test('a fork can follow another line first', async () => {
  const other = legalMoves(position).find((legal) => !sameMove(legal, SAMPLE_GAME.moves[move]))
  const { id } = await ok(fork({ bots, line: [other] }))
  const { moves } = await ok(me.get(`/games/${id}/record`))
  expect(moves[move]).toEqual({ seat: position.turn, ...other })
})

test('a takeback stops at the line that was forked from, and keeps the way back to it', async () => {
  const other = legalMoves(position).find((legal) => !sameMove(legal, SAMPLE_GAME.moves[move]))
  const origin = { game: source, move, line: [other] }
  const seat = play(position, other).game.turn
  const takeBack = ({ id, version }) => me.post(`/games/${id}/takeback`, { version })
  let view = await ok(fork({ bots, line: [other], seat }))
  expect(view.source).toEqual({ ...origin, sameDeck: false })

  for (let again = 0; again < 2; again++) {
    expect((await takeBack(view)).body.code).toBe('nothing-to-take-back')
    const { id, version, legalMoves: offered } = view
    view = await ok(
      takeBack(await ok(me.post(`/games/${id}/moves`, { version, move: offered[0] }))),
    )
    expect(view.moveCount).toBe(move + 1)
    expect(view.source).toEqual({
      game: id,
      move: move + 1,
      sameDeck: false,
      takenBack: true,
      origin,
    })
  }
  const own = await ok(fork({ bots, line: [other], seat: position.turn }))
  expect((await takeBack(own)).body.code).toBe('nothing-to-take-back')
})

test('a deck that was cut short is filled up', async () => {
  const deck = turnedUp(setupOf(SAMPLE_GAME), steps.at(-1).game)
  const cut = await ok(me.post('/imports', { ...SAMPLE_GAME, deck }))
  const whole = await deckOf((await ok(fork({ bots, sameDeck: true }, cut.id))).id)
  expect(whole.slice(0, deck.length)).toEqual(deck)
  expect(whole.toSorted()).toEqual(SAMPLE_GAME.deck.toSorted())
})

test.each([
  [{ move: 999 }, 'no-such-position'],
  [{ move: SAMPLE_GAME.moves.length }, 'not-running'],
  [{ line: [{ type: 'attack', faction: 'mori' }] }, 'illegal-move'],
  [{ seat: seats }, 'no-such-seat'],
  [{ bots: [...bots, 'easy'] }, 'bad-request'],
])('%j is refused as %s', async (wish, code) => {
  expect((await fork(wish)).body.code).toBe(code)
})

test('a running game cannot be forked, which would show its deck', async () => {
  const { id } = await server.startGame()
  expect((await fork({ move: 0, sameDeck: true }, id)).body.code).toBe('not-over')
})
