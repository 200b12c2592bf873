import { boardView, certain, forecast, resolveRules } from '@nobunaga/engine'
import { expect, test } from 'vitest'
import { glanceAt } from '../../src/play/lists/glance.ts'

const position = (hands, rival, phase = 'preparation'): any => ({
  rules: resolveRules({ hands, headStart: 2 }),
  phase,
  campaign: 1,
  leader: 1,
  players: [
    { hand: ['mori', 'mori', 'mori', 'takeda'], scored: [] },
    { hand: rival, scored: [] },
  ],
  nobunaga: { plan: ['mori', 'takeda'], reserve: [], scored: [] },
})
const STRONG = ['takeda', 'mori']
const WEAK = ['uesugi', 'uesugi']

function glance(at, shared = false) {
  const players = [{ yours: true }, { yours: shared || undefined }]
  return glanceAt({ you: 0, turn: 0, rules: at.rules, players } as any, boardView(at, 0))
}

test('with open hands a row has the board’s forecast', () => {
  expect(glance(position('open', STRONG))).toEqual({ kind: 'forecast', mine: 4, his: 8 })
  expect(glance(position('open', WEAK))).toEqual({ kind: 'forecast', mine: 10, his: 12 })
  expect(forecast(position('open', WEAK))).toMatchObject({ scores: [10, 0], nobunaga: 12 })
})

test('with hidden hands it has the board’s bounds, whatever the others hold', () => {
  for (const rival of [STRONG, WEAK]) {
    expect(glance(position('hidden', rival))).toEqual({ kind: 'bounds', mine: 4, his: 12 })
    expect(certain(position('hidden', rival), 0)).toEqual({ least: 4, most: 12 })
  }
})

test('at a shared device it has no one’s own figure', () => {
  expect(glance(position('hidden', STRONG), true)).toEqual({ kind: 'bounds', his: 12 })
})

test('a battle has the score', () => {
  expect(glance(position('open', STRONG, 'battle'))).toEqual({ kind: 'score', mine: 0, his: 2 })
})
