import { sameMove } from '@nobunaga/engine'
import { expect, test } from 'vitest'
import { adviceCosts } from '../arena/advice.ts'
import { balance } from '../arena/balance.ts'
import { calibration } from '../arena/calibration.ts'
import { playGame } from '../arena/game.ts'
import { HEEDLESS } from '../arena/heedless.ts'
import { winsAt } from '../arena/ladder.ts'
import { match } from '../arena/match.ts'
import { playerNamed } from '../arena/players.ts'
import { mean, percent, rate, ratio, times } from '../arena/statistics.ts'
import { tablesFor } from '../arena/tables.ts'
import { TRIAL, TRIAL_LEVELS } from '../src/trial.ts'

const FLAGS = {
  players: '2',
  victory: 'top-general',
  preparation: 'top-up',
  'head-start': '0',
  decks: '60',
}
const [{ setups }] = tablesFor(FLAGS)

test('the intervals are those of the textbook', () => {
  expect(percent(rate(93, 120))).toBe('78% (69–84)')
  expect(percent(rate(0, 20))).toBe('0% (0–16)')
  expect(times(mean([1, 2, 3, 4, 5]))).toBe('3.00 (1.61–4.39)')
  expect(times(ratio([2, 4, 6], [1, 2, 3]))).toBe('2.00 (2.00–2.00)')
})

test('the rotation of seats is fair: a player gains nothing over its own kind', () => {
  const { gain } = match(setups, playerNamed('easy'), playerNamed('easy'))
  expect(gain).toEqual({ value: 0, low: 0, high: 0 })
})

test.each([
  ['easy', 'random'],
  ['normal', 'easy'],
])('%s clearly beats %s', (better, worse) => {
  const { gain } = match(setups.slice(0, 40), playerNamed(better), playerNamed(worse))
  expect(gain.low).toBeGreaterThan(0)
})

test.each(['2', '4'])('following the board wins 35 of 100 games against normal: %s', (players) => {
  const [table] = tablesFor({ ...FLAGS, players, victory: 'beat-nobunaga', decks: '80' })
  const { challenger } = match(table.setups, playerNamed('board'), playerNamed('normal'))
  expect(challenger.value).toBeGreaterThanOrEqual(0.35)
})

test('a piece of advice is measured against the same games of normal', () => {
  const decks = setups.slice(0, 16)
  const normal = playerNamed('normal')
  const won = decks.filter((setup, deck) =>
    playGame(setup, [normal(), normal()]).result.winners.includes(deck % 2),
  )
  const [{ heeding, ignoring, cost }] = adviceCosts(decks, ['greed'])
  expect(heeding.value).toBe(won.length / 16)
  expect(cost.value).toBe(heeding.value - ignoring.value)
  expect(cost.low).toBeGreaterThan(0)
  expect(() => adviceCosts(decks, ['luck'])).toThrow('no advice "luck". Choose from: plan, count')
})

test.each([
  ['leader', ['preparation']],
  ['order', ['battle']],
  ['plan', ['preparation']],
  ['count', ['preparation']],
  ['tie', ['preparation']],
  ['starve', ['preparation']],
])('who ignores "%s" departs from normal only in %j', (name, phases) => {
  const { choose: normal } = playerNamed('normal')()
  const departed = new Set()
  function choose(position) {
    const move = HEEDLESS[name](position, normal)
    if (!sameMove(move, normal(position))) departed.add(position.phase)
    if (name === 'leader') expect(move.type).not.toBe('take-leader')
    return move
  }
  for (const setup of setups.slice(0, 3)) playGame(setup, [{ choose }, { choose }])
  expect([...departed]).toEqual(phases)
})

test('random players lose to Nobunaga in about four games of five', () => {
  const { nobunaga } = balance(setups, playerNamed('random'))
  expect(nobunaga.value).toBeGreaterThan(0.7)
  expect(nobunaga.value).toBeLessThan(0.95)
})

test('calibration sets each band of forecasts beside how often they were won', () => {
  const games = [1, 1, 0.5, 0.5].map((won) => [
    { chance: 0.72, won },
    { chance: 0.01, won: 0 },
  ])
  expect(calibration(games)).toMatchObject([
    { games: 4, judged: 0.01, won: { value: 0 } },
    { games: 4, judged: 0.72, won: { value: 0.75 } },
  ])
})

test('a bad option or player is refused with the choices', () => {
  expect(() => tablesFor({ ...FLAGS, players: '2,6' })).toThrow('2, 3, 4, 5 or all, not "6"')
  expect(() => tablesFor({ ...FLAGS, decks: 'many' })).toThrow('--decks must be a whole number')
  expect(() => playerNamed('hard')).toThrow('Choose from: random, baseline, easy')
})

test.each(['easy', 'normal'] as const)('the table of programs has what %s wins', (level) => {
  const { games, won } = TRIAL_LEVELS[level]
  expect(winsAt(TRIAL, level, games)).toBe(won)
})
