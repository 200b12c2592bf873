import { expect, test } from 'vitest'
import { batched } from '../../src/base/db/batch.ts'

/** Lets what has gathered leave. No timer can fire meanwhile. */
const nextTick = () => new Promise((resolve) => process.nextTick(resolve))

/** Doubles numbers, and answers each batch only when told to. */
function doubler(lanes: number) {
  const sent: { items: number[]; answer(): void }[] = []
  const double = batched<number, number>(
    (items) =>
      new Promise((resolve) =>
        sent.push({ items, answer: () => resolve(items.map((n) => 2 * n)) }),
      ),
    { lanes, size: 64 },
  )
  return { double, sent }
}

test('items that come together leave together, and those behind them wait for the answer', async () => {
  const { double, sent } = doubler(2)
  const first = [1, 2].map(double)
  await nextTick()
  const others = [3, 4].map(double)
  await nextTick()
  expect(sent.map(({ items }) => items)).toEqual([[1, 2]])
  sent[0]!.answer()
  expect(await Promise.all(first)).toEqual([2, 4])
  expect(sent[1]!.items).toEqual([3, 4])
  sent[1]!.answer()
  expect(await Promise.all(others)).toEqual([6, 8])
})

test('a crowd opens a second lane, and no third', async () => {
  const { double, sent } = doubler(2)
  for (const crowd of [1, 16, 33]) {
    for (let n = 0; n < crowd; n++) void double(n)
    await nextTick()
  }
  expect(sent.map(({ items }) => items.length)).toEqual([1, 16])
})

test('a lone item gets past a statement that is stuck', async () => {
  const { double, sent } = doubler(2)
  void double(1)
  await nextTick()
  const second = double(2)
  await expect.poll(() => sent.length).toBe(2)
  sent[1]!.answer()
  expect(await second).toBe(4)
})

test('more items than one statement takes use every lane', async () => {
  const { double, sent } = doubler(2)
  for (let n = 0; n < 200; n++) void double(n)
  await nextTick()
  expect(sent.map(({ items }) => items.length)).toEqual([64, 64])
})
