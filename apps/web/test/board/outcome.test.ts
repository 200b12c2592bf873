import { deal, previewAttack } from '@nobunaga/engine'
import { beforeAll, expect, test } from 'vitest'
import { setLanguage } from '../../src/base/words/i18n.ts'
import { outcome } from '../../src/board/words/outcome.ts'
import { SETUP } from '../../src/play/teaching/deal.ts'

beforeAll(() => setLanguage('en'))
const seats = [{ name: 'Ann' }, { name: 'Ben' }, { name: 'Cho' }]

/** Tells a game of these attacks, each led by Ben: the cards of Ann, Ben, Cho and the plan. */
function told(cards, { viewer = 0, campaign = 1, ...rules } = {}) {
  const start = { ...deal(SETUP), campaign, leader: 1, rules: { ...SETUP.rules, ...rules } }
  const attacks = Object.entries(cards).map(([faction, counts]) => {
    const held = counts.map((n) => Array(n).fill(faction))
    const players = held.slice(0, 3).map((hand) => ({ hand, scored: [] }))
    return previewAttack({ ...start, players, nobunaga: { plan: held[3], scored: [] } }, faction)
  })
  const pile = (who) => ({
    hand: attacks.flatMap(({ faction, ranking }) => {
      const rank = ranking.find((one) => one.who === who)
      return Array(rank ? rank.strength - (rank.scored ? 1 : 0) : 0).fill(faction)
    }),
    plan: [],
    scored: attacks
      .filter(({ ranking }) => ranking.some((rank) => rank.who === who && rank.scored))
      .map(({ faction }) => faction),
  })
  const end = {
    ...start,
    phase: 'finished',
    players: [0, 1, 2].map(pile),
    nobunaga: pile('nobunaga'),
  }
  return outcome({ seats, viewer }, end, attacks)
}

const WON = { mori: [3, 2, 0, 1] }

test('a win is told by its margin, and where he was shut out', () => {
  expect(told(WON)).toBe(
    'You beat Nobunaga by 4 points: the widest gap was at Mōri in the first battle, where you scored 4 points and Nobunaga none (3 cards to 1).',
  )
  expect(told(WON, { viewer: null })).toMatch(/^Ann beat Nobunaga by 4 points/)
})

test('a friend who kept him from enough points in the last battle is credited', () => {
  expect(told({ mori: [2, 3, 4, 1] }, { campaign: 2 })).toBe(
    'You beat Nobunaga by 4 points: Ben saved the day, by keeping him from the 4 points of Mōri in the last battle.',
  )
  expect(told({ mori: [2, 3, 4, 1], takeda: [2, 3, 4, 1] }, { campaign: 2 })).not.toContain('saved')
})

test('a loss is told by the richest attack that he scored and I did not', () => {
  expect(told({ mori: [0, 0, 0, 1] }, { campaign: 2 })).toContain('at Mōri in the last battle')
  expect(told({ honganji: [0, 0, 0, 1], takeda: [1, 2, 0, 1], ...WON })).toBe(
    'You needed more points than Nobunaga, and ended 4 behind him: the widest gap was at Takeda in the first battle, where Nobunaga scored 6 points and you none (1 card each, so the rule for ties decided).',
  )
})

test('a tie with him, and a head start that decided, are named', () => {
  expect(told({ mori: [1, 0, 0, 1] })).toBe(
    'You ended level with Nobunaga, and only more points than his win.',
  )
  expect(told(WON, { headStart: 6 })).toMatch(/2 behind him: his head start of 6 made the diff/)
})

test('under Top general, the one who was higher is named', () => {
  expect(told({ ...WON, takeda: [0, 2, 2, 1] }, { victory: 'top-general' })).toBe(
    'You beat Nobunaga, but only the highest score wins here, and Ben had 6 more: the widest gap was at Takeda in the first battle, where Ben scored 6 points and you none (2 cards to 0).',
  )
})
