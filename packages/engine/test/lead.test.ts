import { expect, test } from 'vitest'
import { leadChange, rankedTargets } from '../src/index.ts'
import { battle } from './tables.ts'

const game = battle({
  hands: ['takeda*2 mori uesugi', 'mori*2 uesugi', 'uesugi'],
  plan: 'takeda mori uesugi',
  leader: 2,
})

test('the lead changes nothing where no tie decides', () => {
  expect(leadChange(game, 0, 'takeda')).toEqual({ mine: 0, nobunaga: 0, margin: 0 })
})

test('the lead counts twice where it takes the last place from Nobunaga', () => {
  expect(leadChange(game, 0, 'mori')).toEqual({ mine: 4, nobunaga: -4, margin: 8 })
  expect(leadChange(game, 0, 'uesugi')).toEqual({ mine: 5, nobunaga: 0, margin: 5 })
  expect(rankedTargets(game, 0)).toEqual(['mori', 'uesugi', 'takeda'])
})
