import { DAY_MS, MORNING_MS } from '@nobunaga/protocol'
import { expect, test } from 'vitest'
import { morningAfter, nightsOf } from '../../../src/play/availability/nights.ts'
import { afterNight, NIGHTS_RENEWED_MS } from '../../../src/table/model/availability.ts'

// Each row: the hours, then a night's first instant and its end.
test.each([
  ['Asia/Taipei', '23:00', '07:00', '2027-01-10T15:00Z', '2027-01-10T23:00Z'],
  ['Asia/Taipei', '09:00', '17:00', '2027-01-10T01:00Z', '2027-01-10T09:00Z'],
  // The clocks go forward: the night before, that night of 7 hours, and the night after.
  ['Europe/Berlin', '23:00', '07:00', '2027-03-26T22:00Z', '2027-03-27T06:00Z'],
  ['Europe/Berlin', '23:00', '07:00', '2027-03-27T22:00Z', '2027-03-28T05:00Z'],
  ['Europe/Berlin', '23:00', '07:00', '2027-03-28T21:00Z', '2027-03-29T05:00Z'],
  // They go back, and that night has 9.
  ['Europe/Berlin', '23:00', '07:00', '2027-10-29T21:00Z', '2027-10-30T05:00Z'],
  ['Europe/Berlin', '23:00', '07:00', '2027-10-30T21:00Z', '2027-10-31T06:00Z'],
  ['Europe/Berlin', '23:00', '07:00', '2027-10-31T22:00Z', '2027-11-01T06:00Z'],
  // A time that is skipped comes an hour later, and one that is repeated counts the first time.
  ['America/New_York', '02:30', '08:00', '2027-03-14T07:30Z', '2027-03-14T12:00Z'],
  ['America/New_York', '02:30', '08:00', '2027-03-15T06:30Z', '2027-03-15T12:00Z'],
  ['America/New_York', '01:30', '08:00', '2027-11-07T05:30Z', '2027-11-07T13:00Z'],
  ['America/New_York', '01:30', '08:00', '2027-11-08T06:30Z', '2027-11-08T13:00Z'],
  ['Australia/Lord_Howe', '23:00', '07:00', '2027-10-02T12:30Z', '2027-10-02T20:00Z'],
])('in %s, %s to %s is quiet from %s to %s', (timeZone, from, to, first, end) => {
  const hours = { timeZone, from, to }
  const start = Date.parse(first)
  const morning = Date.parse(end)
  const instants = [start - 1, start, morning - 1, morning]
  expect(instants.map((at) => morningAfter(hours, at))).toEqual([
    undefined,
    morning,
    morning,
    undefined,
  ])

  // A table that was told months before agrees.
  const availability = { nights: nightsOf(hours, start - 150 * DAY_MS), changes: 1 }
  const up = morning + MORNING_MS
  const deadlines = [...instants, up + 1].map((at) => afterNight(availability, at))
  expect(deadlines).toEqual([start - 1, up, up, up, up + 1])
})

test('the nights are renewed long before they end, and then not again at once', () => {
  const hours = { timeZone: 'Africa/Casablanca', from: '23:00', to: '07:00' }
  for (let now = Date.parse('2027-01-01'), n = 0; n < 4; n++) {
    const nights = nightsOf(hours, now)
    const renewal = nights[0]!.from + NIGHTS_RENEWED_MS
    expect(renewal - now).toBeGreaterThan(DAY_MS)
    expect(nights.at(-1)!.from + nights.at(-1)!.more * DAY_MS - renewal).toBeGreaterThan(
      99 * DAY_MS,
    )
    now = renewal
  }
})
