import { expect, test } from 'vitest'
import { causedBy, causeOf } from '../src/index.ts'

test.each([
  ['hand', {}],
  ['sealed', { cause: 'order', sealed: true }],
  ['standIn', { cause: 'order', standIn: true }],
  ['order', { cause: 'order' }],
  ['clock', { cause: 'clock' }],
  ['forced', { cause: 'forced' }],
  ['bot', { cause: 'bot' }],
] as const)('the cause %s is written and read as it was released', (cause, fields) => {
  expect(causedBy(cause)).toStrictEqual(fields)
  expect(causeOf(fields)).toBe(cause)
})
