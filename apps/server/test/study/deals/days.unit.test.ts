import { expect, test } from 'vitest'
import { currentDays } from '../../../src/study/deals/daily.ts'

test.each([
  ['2027-03-01T09:59:59.999Z', ['2027-02-28', '2027-03-01']],
  ['2027-03-01T10:00:00.000Z', ['2027-02-28', '2027-03-01', '2027-03-02']],
  ['2027-03-01T11:59:59.999Z', ['2027-02-28', '2027-03-01', '2027-03-02']],
  ['2027-03-01T12:00:00.000Z', ['2027-03-01', '2027-03-02']],
])('at %s it is %j somewhere', (instant, days) => {
  expect(currentDays(Date.parse(instant))).toEqual(days)
})
