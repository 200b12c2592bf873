import { expect, test } from 'vitest'
import { countdown, duration } from '../../src/base/words/durations.ts'

const HOUR = 3600

test.each([
  [10, '10 seconds'],
  [90, '90 seconds'],
  [60, '1 minute'],
  [24 * HOUR, '24 hours'],
  [36 * HOUR, '36 hours'],
  [30 * 24 * HOUR, '30 days'],
])('a clock of %i seconds is %s', (seconds, text) => {
  expect(duration(seconds, 'en')).toBe(text)
})

test.each([
  [-5, '0:00'],
  [9.9, '0:09'],
  [599, '9:59'],
  [2 * HOUR - 1, '119 minutes'],
  [48 * HOUR - 1, '47 hours'],
  [72 * HOUR - 1, '2 days'],
])('with %d seconds left, a countdown promises %s', (seconds, text) => {
  expect(countdown(seconds * 1000, 'en')).toBe(text)
})
