import { SAMPLE_GAME } from '@nobunaga/bots'
import type { Move } from '@nobunaga/engine'
import type { Message } from '@nobunaga/protocol'
import { expect, test } from 'vitest'
import { watchSyncEffect } from 'vue'
import { makeLine } from '../../src/study/review/study/line.ts'
import { Study } from '../../src/study/review/study/study.ts'
import { longest, threadsOf } from '../../src/study/review/together/comments.ts'

const pairs = (...columns: number[]) =>
  columns.map((column): Move => ({ type: 'take-pair', column }))
const played = [{}, ...pairs(0, 1, 2).map((move, seat) => ({ move: { seat, ...move } }))]

test('a comment is filed at its position, however its line names that', () => {
  const said = [
    { number: 1, move: 2 },
    { number: 2, move: 0, line: pairs(0, 1) },
    { number: 3, move: 1, line: pairs(2) },
    { number: 4, move: 0, line: pairs(0, 2) },
    { number: 5, move: 1 },
  ] as Message[]
  const filed = [...threadsOf(played, said)].map(([key, { messages }]) => [
    key,
    messages.map(({ number }) => number),
  ])
  expect(filed).toEqual([
    ['2', [1, 2]],
    ['1,take-pair-2', [3, 4]],
    ['1', [5]],
  ])
})

test('a line is listed once, and not beside one that goes on from it', () => {
  const lines = [pairs(1), pairs(2), pairs(1, 0), [], pairs(2), pairs(1, 2)]
  expect(longest(lines.map((moves) => ({ from: 0, moves }))).map(makeLine)).toEqual([
    '0,take-pair-1,take-pair-0',
    '0,take-pair-1,take-pair-2',
    '0,take-pair-2',
  ])
})

test('a short line opens from a later move, with a position at every moment', () => {
  const study = new Study(SAMPLE_GAME)
  study.at = 30
  const seen: unknown[] = []
  watchSyncEffect(() => seen.push(study.step))
  study.open(0, pairs(1))
  expect(seen).not.toContain(undefined)
  expect(study.place).toEqual({ move: '1', line: '0,take-pair-1' })
})
