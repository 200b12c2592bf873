import { expect, test } from 'vitest'
import { forcedMove, legalMoves, play } from '../src/index.ts'
import { after, afterPhase, attack, battle, cards, opening, round } from './tables.ts'
import { take, takeLeader } from './tables.ts'

test('the leader takes a card first, and then offers the leader card', () => {
  const game = round('takeda mori*2 honganji')
  expect(legalMoves(game)).toEqual([take('takeda'), take('mori'), take('honganji')])
  expect(legalMoves(after(game, take('takeda')))).toEqual([
    take('mori'),
    take('honganji'),
    takeLeader,
  ])
})

test('a leader card that no one takes goes back, and the last card joins the plan', () => {
  const before = after(round('takeda mori*2 honganji'), take('takeda'), take('mori'))
  const { game, happened } = play(before, take('mori'))
  expect(happened.slice(0, 3)).toEqual([
    { type: 'card-taken', seat: 2, faction: 'mori' },
    { type: 'leader-card-returned', seat: 0 },
    { type: 'card-planned', faction: 'honganji' },
  ])
  expect(game).toMatchObject({ leader: 0, turn: 0, round: 2, nobunaga: { plan: ['honganji'] } })
})

test('whoever takes the leader card picks last, and leads the next round', () => {
  const taken = after(round('takeda uesugi mori honganji'), take('takeda'), takeLeader)
  expect(taken).toMatchObject({ leader: 1, turn: 2 })
  expect(legalMoves(taken)).not.toContainEqual(takeLeader)

  const last = after(taken, take('mori'))
  expect(last).toMatchObject({ turn: 1, market: cards('uesugi honganji') })
  expect(after(last, take('uesugi'))).toMatchObject({ round: 2, turn: 1, waiting: [2, 0] })
})

test('ruling: with two players, "one of three" is either card or the leader card', () => {
  const game = after(round('takeda uesugi mori'), take('takeda'))
  expect(legalMoves(game)).toEqual([take('uesugi'), take('mori'), takeLeader])

  const next = after(game, takeLeader, take('mori'))
  expect(next.players[1].hand).toEqual(['mori'])
  expect(next).toMatchObject({ leader: 1, nobunaga: { plan: ['uesugi'] } })
})

test('two cards of one faction are one choice, so the move is forced', () => {
  const game = after(round('takeda mori*2'), take('takeda'))
  expect(forcedMove(game)).toBeUndefined()
  expect(forcedMove(after(game, takeLeader))).toEqual(take('mori'))
})

test.each([
  [2, 6],
  [3, 6],
  [4, 5],
  [5, 4],
])('with %i players the battle begins when the plan holds %i cards', (players, size) => {
  const game = afterPhase(afterPhase(opening(players)))
  expect(game.phase).toBe('battle')
  expect(game.nobunaga.plan).toHaveLength(size)
  expect(game.players.map(({ hand }) => hand.length)).toEqual(Array(players).fill(2 + size))
})

const secondPreparation = (reserve, rules = {}) =>
  after(battle({ hands: ['takeda', '', '', '', ''], plan: 'mori', reserve, rules }), attack('mori'))

test('ruling: the cards back from the reserve count towards the plan', () => {
  const game = secondPreparation('uesugi*2')
  expect(game).toMatchObject({ campaign: 2, phase: 'preparation', rounds: 2 })
  expect(game.nobunaga).toEqual({ plan: cards('uesugi*2'), reserve: [], scored: ['mori'] })
  expect(game.players[0].hand).toEqual(['takeda'])
  expect(afterPhase(game).nobunaga.plan).toHaveLength(4)
})

test('ruling: the second preparation has a round even when the reserve fills the plan', () => {
  const game = secondPreparation('uesugi*4')
  expect(game.rounds).toBe(1)
  expect(afterPhase(game).nobunaga.plan).toHaveLength(5)
})

test('option: a full second preparation has as many rounds as the first, on top of the reserve', () => {
  const game = secondPreparation('uesugi*2', { secondPreparation: 'full' })
  expect(game.rounds).toBe(4)
  expect(afterPhase(game).nobunaga.plan).toHaveLength(6)
})
