import { expect, test } from 'vitest'
import { batched } from '../../src/base/db/batch.ts'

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

test('the first item leaves at once, and those behind it leave together', async () => {
  const { double, sent } = doubler(2)
  const [first, ...others] = [1, 2, 3].map(double)
  expect(sent.map(({ items }) => items)).toEqual([[1]])
  sent[0]!.answer()
  expect(await first).toBe(2)
  expect(sent[1]!.items).toEqual([2, 3])
  sent[1]!.answer()
  expect(await Promise.all(others)).toEqual([4, 6])
})

test('a crowd opens a second lane, and no third', () => {
  const { double, sent } = doubler(2)
  for (let n = 0; n < 50; n++) void double(n)
  expect(sent.map(({ items }) => items.length)).toEqual([1, 16])
})

test('a lone item gets past a statement that is stuck', async () => {
  const { double, sent } = doubler(2)
  void double(1)
  const second = double(2)
  await expect.poll(() => sent.length).toBe(2)
  sent[1]!.answer()
  expect(await second).toBe(4)
})
