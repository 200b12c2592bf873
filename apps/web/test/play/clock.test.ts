import { beforeAll, expect, test } from 'vitest'
import { loadAreas, setLanguage } from '../../src/base/words/i18n.ts'
import { clockFor, isRunningOut, missesText } from '../../src/play/games/clock.ts'
import { askedNow } from '../../src/play/games/recap.ts'
import { wouldPause } from '../../src/play/games/seats.ts'

beforeAll(async () => {
  await loadAreas(['recap'])
  await setLanguage('en')
})

const at = (seconds) => new Date(seconds * 1000).toISOString()
const AI = { name: 'Ai' }
const ME = { name: 'Me', yours: true }
const BOT = { name: 'Katsuie', bot: 'easy' }

/** Ai is to move by second 4000, and I am asked ahead, in a round that ends at second 3600. */
const viewWith = (changes) => ({
  status: 'playing',
  pace: 'rounds',
  moveSeconds: 3600,
  board: { phase: 'preparation' },
  players: [AI, ME],
  you: 1,
  turn: 0,
  waitingFor: [0, 1],
  deadline: at(4000),
  roundDeadline: at(3600),
  ...changes,
})
const SHORT = { moveSeconds: 10, deadline: at(21), roundDeadline: at(10) }
const OWN = { players: [AI, { ...ME, deadline: at(3800) }] }

test.each([
  ['the round’s, if I am asked ahead', {}, 3500, '1:40 left'],
  ['my own, where a night gives me longer', OWN, 3500, '5:00 left'],
  ['my turn’s minute, once that is more', {}, 3570, '1:00 at your turn'],
  ['my turn’s minute, after the round’s end', {}, 3700, '1:00 at your turn'],
  ['a short clock in full, as the round begins', SHORT, 0, '0:10 at your turn'],
  ['a short clock in full, after the round’s end', SHORT, 15, '0:10 at your turn'],
  ['my turn’s, once it has come', { ...SHORT, turn: 1 }, 15, '0:06 left'],
])('my clock is %s', (_, changes, second, text) => {
  const clock = clockFor(viewWith(changes), second * 1000)
  expect([clock.text, clock.name]).toEqual([text, undefined])
})

test.each([[[0]], [undefined]])('another’s clock has their name, and no urgency', (waitingFor) => {
  expect(clockFor(viewWith({ waitingFor }), 3_990_000)).toMatchObject({
    name: 'Ai',
    text: '0:10 left',
    urgent: false,
  })
})

test.each([
  ['mine, with half a minute left', { turn: 1 }, 3970, true],
  ['mine, with more', { turn: 1 }, 3969, false],
  ['mine, before it has begun', SHORT, 5, false],
  ['another’s', { waitingFor: [0] }, 3990, false],
])('whether a clock is running out: %s', (_, changes, second, expected) => {
  const now = second * 1000
  expect(isRunningOut(clockFor(viewWith(changes), now), now)).toBe(expected)
})

test('no clock shows while only a bot or the stand-in is to move', () => {
  for (const other of [BOT, { ...AI, away: 'own' }])
    expect(clockFor(viewWith({ players: [other, ME], waitingFor: [0] }), 0)).toBeUndefined()
})

test.each([
  ['turns', AI, '(2 of 3). After 3 in a row, it stops waiting.'],
  ['rounds', AI, '(2 of 3 rounds). After 3 in a row, it stops waiting.'],
  ['turns', BOT, '(2 of 3). After 3 in a row, the game pauses.'],
])('misses in %s beside %j are counted as %s', (pace, other, text) => {
  expect(missesText(viewWith({ pace, players: [other, { ...ME, misses: 2 }] }))).toContain(text)
  expect(missesText(viewWith({ pace, players: [{ ...other, misses: 1 }, ME] }))).toBe('')
})

test('handing my seat over pauses the game only if no one else plays', () => {
  const others = [BOT, { ...AI, away: 'missed' }, AI]
  expect(others.map((other) => wouldPause({ players: [other, ME] }, 1))).toEqual([
    true,
    true,
    false,
  ])
})

test('a paused game waits for no one in particular', () => {
  const players = [AI, ME].map((player) => ({ ...player, away: 'own' }))
  expect(askedNow(viewWith({ players, paused: true, waitingFor: [0] }))).toBe('')
})
