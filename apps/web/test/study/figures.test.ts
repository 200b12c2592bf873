import { deal } from '@nobunaga/engine'
import { beforeAll, expect, test } from 'vitest'
import { setLanguage } from '../../src/base/words/i18n.ts'
import { hintText } from '../../src/play/games/hint.ts'
import { SETUP } from '../../src/play/teaching/deal.ts'
import { againstFigures } from '../../src/board/words/figures.ts'

beforeAll(() => setLanguage('en'))

/** A game's last pick. Mōri wins the leader a tie with him, and the others hold no card. */
const LAST_PICK = {
  ...deal(SETUP),
  phase: 'preparation',
  campaign: 2,
  round: 2,
  rounds: 2,
  turn: 0,
  leader: 0,
  waiting: [],
  market: ['mori', 'honganji'],
  nobunaga: { plan: ['mori'], reserve: [], scored: [] },
}
const take = (faction) => ({ type: 'take-card', faction })

test('nothing is said where the better move has the best figure', () => {
  expect(againstFigures(LAST_PICK, take('mori'))).toEqual([])
})

test.each([
  [{}, /favour “Take Mōri”, but they give one leader all the ties/],
  [{ waiting: [1] }, /leave out the picks still to come/],
  [{ round: 1 }, /more rounds are to come/],
  [{ campaign: 1 }, /more rounds are to come/],
  [{ rules: { ...SETUP.rules, victory: 'top-general' } }, /against Nobunaga alone/],
])('with %j, a better move with a lower figure is explained', (change, reason) => {
  expect(againstFigures({ ...LAST_PICK, ...change }, take('honganji')).join(' ')).toMatch(reason)
})

test('an attack is explained by the later ones', () => {
  const battle = {
    ...LAST_PICK,
    phase: 'battle',
    campaign: 1,
    players: [['mori'], ['mori', 'mori'], []].map((hand) => ({ hand, scored: [] })),
    nobunaga: { plan: ['mori', 'takeda'], reserve: [], scored: [] },
  }
  expect(againstFigures(battle, { type: 'attack', faction: 'takeda' })).toEqual([
    'The board’s figures favour “Attack Mōri”, but they take an average over the later attacks, and do not play the battle out.',
  ])
})

test('a hint says why it differs from the figures, where the board shows them', () => {
  const hint = { moves: [{ move: take('honganji'), win: 1 }], exact: true }
  expect(hintText(hint, LAST_PICK, true)).toContain('figures favour “Take Mōri”')
  expect(hintText(hint, LAST_PICK, false)).not.toContain('figures')
})
