import { expect, test } from 'vitest'
import { legalMoves, play, scorers } from '../src/index.ts'
import { after, attack, battle, cards } from './tables.ts'

/** The plan also holds a Takeda, so that the battle goes on. */
function attackMori(table) {
  const start = battle({ ...table, plan: `${table.plan} takeda` })
  const { game, happened } = play(start, attack('mori'))
  return { game, report: happened[0], scored: scorers(happened[0]) }
}

test('the leader names a faction that is in the plan', () => {
  const game = battle({ hands: ['uesugi', ''], plan: 'mori*2 takeda' })
  expect(legalMoves(game)).toEqual([attack('takeda'), attack('mori')])
})

test('two score in the first battle and three in the second, Nobunaga among them', () => {
  const table = { hands: ['mori', 'mori*4', 'mori*2'], plan: 'mori*3' }
  expect(attackMori(table).scored).toEqual([1, 'nobunaga'])
  expect(attackMori({ ...table, campaign: 2 }).scored).toEqual([1, 'nobunaga', 2])
})

test('ties go to the leader, then Nobunaga, then clockwise from the leader', () => {
  const { report } = attackMori({ hands: ['mori', 'mori', 'mori'], plan: 'mori', leader: 1 })
  expect(report.ranking.map(({ who, lostTie }) => [who, lostTie])).toEqual([
    [1, null],
    ['nobunaga', { to: 1, reason: 'leader' }],
    [2, { to: 'nobunaga', reason: 'nobunaga' }],
    [0, { to: 2, reason: 'clockwise' }],
  ])
})

test('ruling: no one scores without a card', () => {
  const { scored } = attackMori({ hands: ['uesugi', '', ''], plan: 'mori', campaign: 2 })
  expect(scored).toEqual(['nobunaga'])
})

test('each who scores gives up one card, and Nobunaga reserves his others', () => {
  const { game } = attackMori({ hands: ['mori*3', 'mori'], plan: 'mori*3' })
  expect(game.players).toEqual([
    { hand: cards('mori*2'), scored: ['mori'] },
    { hand: ['mori'], scored: [] },
  ])
  expect(game.nobunaga).toEqual({ plan: ['takeda'], reserve: cards('mori*2'), scored: ['mori'] })
})

test("ruling: Nobunaga's cards go to the reserve also when he did not score", () => {
  const { game, report } = attackMori({ hands: ['mori*3', 'mori*3'], plan: 'mori*2' })
  expect(game.nobunaga).toEqual({ plan: ['takeda'], reserve: cards('mori*2'), scored: [] })
  expect(report.reserved).toBe(2)
})

function leaderCard(hands, table = {}) {
  const { game, report } = attackMori({ hands, plan: 'mori', ...table })
  expect([game.leader, game.turn]).toEqual([report.nextLeader, report.nextLeader])
  return [report.nextLeader, report.leaderReason]
}

test('ruling: Nobunaga is no player here, so one who scores beside him gets the leader card', () => {
  expect(leaderCard(['', '', 'mori', ''])).toEqual([2, 'only-scorer'])
})

test('when several score, the leader card goes to the first on the left who did not', () => {
  expect(leaderCard(['mori*2', 'mori*2', '', ''])).toEqual([2, 'first-without-score'])
})

test('ruling: after a full circle that can be the leader again', () => {
  expect(leaderCard(['', 'mori*2', 'mori*2'])).toEqual([0, 'first-without-score'])
})

test("ruling: if every player scored, it goes to the leader's left", () => {
  const hands = ['mori*2', 'mori*2', 'mori*2']
  expect(leaderCard(hands, { campaign: 2, leader: 2 })).toEqual([0, 'all-scored'])
})

test("if no player scored, it goes to the leader's left", () => {
  expect(leaderCard(['', '', ''], { leader: 1 })).toEqual([2, 'none-scored'])
})

test("the leader card also passes after a battle's last attack", () => {
  const game = after(battle({ hands: ['', '', 'mori'], plan: 'mori' }), attack('mori'))
  expect(game).toMatchObject({ phase: 'preparation', leader: 2, turn: 2 })
})
