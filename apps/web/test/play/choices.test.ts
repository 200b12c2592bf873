import { legalMoves } from '@nobunaga/engine'
import { randomGame, setupFor } from '../../../../packages/engine/test/tables.ts'
import { expect, test } from 'vitest'
import { CLOCKS, isUnusual, readChoices, WHEN, whenOf } from '../../src/play/lobby/choices.ts'
import { CHOSEN_MOVES, lengthText } from '../../src/play/lobby/length.ts'
import { loadAreas, setLanguage } from '../../src/base/words/i18n.ts'

const PROPOSED = {
  seats: 3,
  pace: 'rounds',
  moveSeconds: 86_400,
  victory: 'beat-nobunaga',
  hands: 'open',
  secondPreparation: 'top-up',
  headStart: 0,
  listed: false,
}

test.each([undefined, null, 'text', { seats: 9, moveSeconds: 1, victory: 'mine' }])(
  'with %j stored, a table has open hands and 24 hours a round',
  (stored) => expect(readChoices(stored)).toEqual(PROPOSED),
)

test('the last table’s choices come back, but for listing it', () => {
  const last = { ...PROPOSED, seats: 5, pace: 'turns', moveSeconds: null, hands: 'hidden' }
  expect(readChoices({ ...last, listed: true })).toEqual(last)
})

test('the form offers five clocks, each under its own answer', () => {
  const offered = Object.entries(WHEN).flatMap(([when, { clocks }]) =>
    clocks.map((moveSeconds) => ({ when, moveSeconds })),
  )
  expect(offered).toHaveLength(5)
  for (const { when, moveSeconds } of offered) {
    expect(whenOf({ moveSeconds })).toBe(when)
    expect(CLOCKS).toContain(moveSeconds)
  }
})

test.each([
  [{}, false],
  [{ pace: 'turns', moveSeconds: 120, seats: 5 }, false],
  [{ pace: 'turns' }, true],
  [{ hands: 'hidden' }, true],
  [{ headStart: 2 }, true],
])('after a table with %j, the form unfolds its options: %s', (last, unfolds) =>
  expect(isUnusual(readChoices(last))).toBe(unfolds),
)

test.each([
  ['rounds', 86_400, 'once a day, a game takes about 8 to 10 days. Twice a day halves that.'],
  ['turns', null, 'once a day, a game takes about 13 to 21 days.'],
  ['turns', 7 * 86_400, 'once a day, a game takes about 13 to 21 days.'],
  ['rounds', 43_200, 'stay away for more than 12 hours. A game then takes about 4 to 5 days.'],
  ['turns', 3600, 'A game then takes about 13 to 21 hours.'],
  ['rounds', 60, 'must stay at the table. A game takes about 20 minutes.'],
  ['rounds', 10, 'If every move takes its full time, a game takes about 5 minutes.'],
  ['turns', 30, 'If every move takes its full time, a game takes about 15 minutes.'],
])('the form says how long %s take on a clock of %j', async (pace, moveSeconds, text) => {
  await loadAreas(['pace'])
  await setLanguage('en')
  expect(lengthText(pace, moveSeconds, 2)).toContain(text)
})

test.each([2, 3, 4, 5])('a game of %i has about as many choices as the form reckons', (players) => {
  const seeds = Array.from({ length: 30 }, (_, seed) => seed + 1)
  const positions = seeds.flatMap((seed) => randomGame(setupFor(players, {}, seed), seed).games)
  const choices = positions.filter((position) => legalMoves(position).length > 1)
  expect(Math.abs(choices.length / seeds.length - CHOSEN_MOVES[players])).toBeLessThan(3)
})
