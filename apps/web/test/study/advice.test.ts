import {
  deal,
  forecast,
  forecastPick,
  leadChange,
  marginOf,
  previewAttack,
  scorers,
} from '@nobunaga/engine'
import { expect, test } from 'vitest'
import figures from '../../src/study/learn/advice/costs.json' with { type: 'json' }
import { EXAMPLES, PLAN_EXAMPLE } from '../../src/study/learn/advice/examples.ts'
import { SETUP } from '../../src/play/teaching/deal.ts'
import texts from '@nobunaga/words/texts/en/advice'

test('the page has the words of just those pieces whose cost is clear of zero', () => {
  const worded = Object.keys(texts).filter((key) => texts[key].title)
  const clear = Object.keys(figures.costs).filter((key) => figures.costs[key].low > 0)
  expect(clear).toEqual(worded)
})

function tableOf(hands, plan, leader) {
  const players = hands.map((hand) => ({ hand, scored: [] }))
  return { ...deal(SETUP), players, nobunaga: { plan, reserve: [], scored: [] }, leader }
}
const mori = (copies) => Array(copies).fill('mori')
const pictured = ({ hands, plan, leader }) => tableOf(hands.map(mori), mori(plan), leader)

test.each(Object.entries(EXAMPLES))(
  'in the picture of "%s", heeding it shuts him out, and the forecast agrees',
  (_, ways) => {
    const scoring = (way) => scorers(previewAttack(pictured(way), 'mori'))
    expect(scoring(ways.ignored)).toContain('nobunaga')
    expect(scoring(ways.heeded)).not.toContain('nobunaga')
    expect(scoring(ways.heeded)).toContain(0)

    const margin = (way) => marginOf(forecast(pictured(way)), 0)
    expect(margin(ways.heeded)).toBeGreaterThan(margin(ways.ignored))
  },
)

test('the tie that the advice attacks first has a figure on the board', () => {
  expect(leadChange(pictured(EXAMPLES.order.heeded), 0, 'mori')).toBe(8)
})

test('the board favours the card outside the plan only where he would score it, as the page says', () => {
  const { plan, ignored, heeded } = PLAN_EXAMPLE
  function margins(rivalsHand) {
    const position = {
      ...tableOf([[], rivalsHand, rivalsHand], plan, 0),
      market: [ignored, heeded],
    }
    return [ignored, heeded].map((faction) =>
      marginOf(forecastPick(position, 0, { type: 'take-card', faction }).change, 0),
    )
  }
  expect(margins([ignored, ignored])).toEqual([0, 5])
  expect(margins([])).toEqual([0, -1])
  expect(texts.plan.text).toContain('when he would score it if it were left to him')
})
