import { deal, previewAttack, scorers } from '@nobunaga/engine'
import { expect, test } from 'vitest'
import figures from '../../src/study/learn/advice/costs.json' with { type: 'json' }
import { EXAMPLES } from '../../src/study/learn/advice/examples.ts'
import { adviceFor } from '../../src/study/learn/advice/pieces.ts'
import { SETUP } from '../../src/play/teaching/deal.ts'
import texts from '@nobunaga/words/texts/en/advice'

test('the page has the words of just those pieces whose cost is clear of zero', () => {
  const worded = Object.keys(texts).filter((key) => texts[key].title)
  const clear = Object.keys(figures.costs).filter((key) => figures.costs[key].low > 0)
  expect(clear).toEqual(worded)
})

test.each(Object.entries(EXAMPLES))(
  'in the picture of "%s", heeding it shuts him out',
  (_, ways) => {
    const mori = (copies) => Array(copies).fill('mori')
    function scoring({ hands, plan, leader }) {
      const players = hands.map((copies) => ({ hand: mori(copies), scored: [] }))
      const nobunaga = { plan: mori(plan), reserve: [], scored: [] }
      return scorers(previewAttack({ ...deal(SETUP), players, nobunaga, leader }, 'mori'))
    }
    expect(scoring(ways.ignored)).toContain('nobunaga')
    expect(scoring(ways.heeded)).not.toContain('nobunaga')
    expect(scoring(ways.heeded)).toContain(0)
  },
)

test.each([
  ['take-card', 'lead', 0, 'leader'],
  ['take-leader', 'tie', 'nobunaga', 'tie'],
  ['take-card', 'tie', 0, undefined],
  ['take-pair', 'cards', 0, 'count'],
  ['take-card', 'plan', 0, 'plan'],
  ['take-card', 'plan', 'nobunaga', 'starve'],
  ['attack', 'lead', 0, 'order'],
  ['attack', 'tie', 'nobunaga', 'order'],
  ['attack', 'plan', 0, undefined],
  ['attack', 'cards', 'nobunaga', undefined],
])('a %s that mattered through %s for %s leads to "%s"', (type, through, who, advice) => {
  expect(adviceFor({ played: { type }, differences: [{ through, who }] })).toBe(advice)
})

test('a choice without a reason leads to no advice', () => {
  expect(adviceFor({ played: { type: 'attack' }, differences: [] })).toBeUndefined()
})

test('an attack leads to the advice on ties by either reason, but not by a later battle', () => {
  const after = (...differences) => adviceFor({ played: { type: 'attack' }, differences })
  expect(after({ through: 'cards' }, { through: 'lead' })).toBe('order')
  expect(after({ through: 'lead', later: true })).toBeUndefined()
})
