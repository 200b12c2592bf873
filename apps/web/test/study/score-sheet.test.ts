import { SAMPLE_GAME } from '@nobunaga/bots'
import { moveKey, resolveRules, STANDARD_CARDS } from '@nobunaga/engine'
import { expect, test } from 'vitest'
import { progressOf, type Sheet } from '../../src/study/records/score/sheet.ts'

const EMPTY: Sheet = {
  key: '',
  names: ['A', 'B', 'C'],
  rules: resolveRules(),
  firstLeader: 0,
  entries: [],
}
const put = (sheet, slot, value) => ({ ...sheet, entries: [...sheet.entries, [slot, value]] })
const take = (faction) => ({ type: 'take-card', faction })

const WHOLE = (() => {
  let sheet = EMPTY
  for (let now = progressOf(sheet); now.next; now = progressOf(sheet)) {
    const { deck, moves } = now.record
    const value =
      now.next.kind === 'card' ? SAMPLE_GAME.deck[deck.length] : SAMPLE_GAME.moves[moves.length]
    sheet = put(sheet, now.next.slot, value)
  }
  return sheet
})()

test('a game takes an entry for each card and each choice, and none for a forced move', () => {
  const { record } = progressOf(WHOLE)
  const chosen = SAMPLE_GAME.moves.filter(({ cause }) => cause !== 'forced')
  expect(record.moves.map(moveKey)).toEqual(SAMPLE_GAME.moves.map(moveKey))
  expect(WHOLE.entries).toHaveLength(record.deck.length + chosen.length)
})

test('a corrected card stops the game at the pick that took it, and keeps the rest', () => {
  const wrong = put(WHOLE, '1 preparation 1 card 0', 'uesugi')
  const { next, places, waiting } = progressOf(wrong)
  expect(next).toMatchObject({ slot: '1 preparation 1 move 0', value: take('ashikaga') })
  expect(places.length + 1 + waiting).toBe(WHOLE.entries.length)
  expect(progressOf(put(wrong, next.slot, take('uesugi'))).record.moves.length).toBeGreaterThan(20)
})

test('a pick in place of the leader card leaves the round’s last pick out, and the reverse asks for it', () => {
  const firstTwo = {
    ...WHOLE,
    entries: WHOLE.entries.filter(([slot]) => /^1 (o|preparation [12])/.test(slot)),
  }
  const shorter = put(firstTwo, '1 preparation 1 move 1', take('takeda'))
  expect(progressOf(shorter)).toMatchObject({ unused: 1, next: { slot: '1 preparation 3 card 0' } })

  const entries = firstTwo.entries.filter(([slot]) => slot !== '1 preparation 1 move 3')
  const { next, waiting } = progressOf({ ...firstTwo, entries })
  expect(next).toMatchObject({ slot: '1 preparation 1 move 3', value: undefined })
  expect(waiting).toBe(entries.filter(([slot]) => slot.includes('preparation 2')).length)
})

test('no more of a faction is turned up than the box holds', () => {
  const cards = { ...STANDARD_CARDS, uesugi: { count: 2, first: 5, second: 3 } }
  const { next, record } = progressOf({ ...WHOLE, rules: resolveRules({ cards }) })
  expect(next).toMatchObject({ kind: 'card', value: 'uesugi' })
  expect(record.deck.filter((card) => card === 'uesugi')).toHaveLength(2)
})
