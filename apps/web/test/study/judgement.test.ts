import { expect, test } from 'vitest'
import { adviceOn } from '../../src/study/review/judgement/advice.ts'

const lead = { who: 1, faction: 'mori', through: 'lead' }
const swing = {
  type: 'choice',
  seat: 1,
  played: { type: 'take-card', faction: 'takeda' },
  instead: { type: 'take-leader' },
  before: { chances: [0.8, 0.8] },
  after: { chances: [0.02, 0.02] },
  differences: [lead],
}

test('the advice follows the reason that is told first', () => {
  expect(adviceOn(swing)).toBe('leader')
  const differences = [lead, { ...lead, faction: 'takeda', through: 'cards' }]
  expect(adviceOn({ ...swing, differences })).toBe('count')
})

test('whoever lost by taking the leader card is not advised to take it', () => {
  expect(adviceOn({ ...swing, played: swing.instead, instead: swing.played })).toBeUndefined()
})
