import { expect, test } from 'vitest'
import { leadChange, rankedTargets } from '../src/index.ts'
import { battle } from './tables.ts'

const hands = ['takeda*2 mori uesugi', 'mori*2 uesugi', 'uesugi']

test('the lead changes nothing where no tie decides', () => {
  expect(leadChange(battle({ hands, plan: 'takeda' }), 0, 'takeda')).toBe(0)
})

test('the lead counts twice where it takes the last place from Nobunaga', () => {
  expect(leadChange(battle({ hands, plan: 'mori' }), 0, 'mori')).toBe(8)
  expect(leadChange(battle({ hands, plan: 'uesugi' }), 0, 'uesugi')).toBe(5)
})

test('where only the best wins, it is measured against the rivals', () => {
  const rules = { victory: 'top-general' }
  expect(leadChange(battle({ hands, plan: 'mori', rules }), 0, 'mori')).toBe(4)
  expect(leadChange(battle({ hands, plan: 'uesugi', rules }), 0, 'uesugi')).toBe(7.5)
})

test('a target that keeps the lead is worth the average of the others, whoever leads now', () => {
  for (const leader of [0, 2]) {
    const game = battle({ hands, plan: 'takeda mori uesugi', leader })
    expect(leadChange(game, 0, 'takeda')).toBe(6.5)
    // Mōri passes the lead to seat 2, which costs 2.5 at Uesugi and nothing at Takeda.
    expect(leadChange(game, 0, 'mori')).toBe(6.8)
    expect(rankedTargets(game, 0)).toEqual(['uesugi', 'mori', 'takeda'])
  }
})
