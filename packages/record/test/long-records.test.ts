import { SAMPLE_GAME } from '@nobunaga/bots'
import { LIMITS } from '@nobunaga/protocol'
import { expect, test } from 'vitest'
import { BadRecord, readRecord } from '../src/index.ts'
import { filled, longRecords } from './long-inputs.ts'

const read = (file: string) => readRecord(Buffer.from(file))
const SAMPLE = JSON.stringify(SAMPLE_GAME)

// What each costs is shown by `npm run bench -- inputs`.
test('the longest files give a record of an ordinary size, or a short refusal', () => {
  for (const [name, file] of longRecords(0)) {
    let outcome: string
    try {
      outcome = JSON.stringify(read(file))
    } catch (error) {
      expect(error, name).toBeInstanceOf(BadRecord)
      outcome = error.message
      expect(outcome, name).not.toContain('larger than')
    }
    expect(outcome.length, name).toBeLessThan(2 * SAMPLE.length)
  }
})

test('a file full of carriage returns is read, and each counts as a line', () => {
  expect(read(filled(SAMPLE.replace('{', '{…'), '\r', LIMITS.recordBytes))).toEqual(read(SAMPLE))
  expect(() => read(`{${'\r'.repeat(60_000)}x}`)).toThrow(
    'line 60001, column 1: This is not valid JSON',
  )
})

test('a file with more values than any record is refused as such', () => {
  const file = JSON.stringify({ ...SAMPLE_GAME, deck: Array(LIMITS.recordValues).fill('mori') })
  expect(() => read(file)).toThrow('more than 10000 values')
})
