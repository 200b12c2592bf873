import { expect, test } from 'vitest'
import { readChoices } from '../src/lobby/choices.ts'

const PROPOSED = {
  seats: 3,
  moveSeconds: 86_400,
  victory: 'beat-nobunaga',
  hands: 'hidden',
  secondPreparation: 'top-up',
  listed: false,
}

test.each([undefined, null, 'text', { seats: 9, moveSeconds: 1, victory: 'mine' }])(
  'with %j stored, a table has the default rules and 24 hours a move',
  (stored) => expect(readChoices(stored)).toEqual(PROPOSED),
)

test('the last table’s choices come back, but for listing it', () => {
  const last = { ...PROPOSED, seats: 5, moveSeconds: null, hands: 'open' }
  expect(readChoices({ ...last, listed: true })).toEqual(last)
})
