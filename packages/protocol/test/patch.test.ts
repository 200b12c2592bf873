import fc from 'fast-check'
import { expect, test } from 'vitest'
import { applyPatch, makePatch } from '../src/patch.ts'

const wire = (value: unknown) => JSON.parse(JSON.stringify(value))

// Few keys and values, so that two of these often have a shape in common.
const { value } = fc.letrec((tie) => ({
  value: fc.oneof(
    { maxDepth: 3 },
    fc.constantFrom(null, 0, 1, 'mori', true),
    fc.array(tie('value'), { maxLength: 2 }),
    fc.dictionary(fc.constantFrom('a', 'b', '0'), fc.option(tie('value'), { nil: undefined })),
  ),
}))

test('a patch, sent as JSON, turns one value into the other', () => {
  fc.assert(
    fc.property(value, value, (before, after) => {
      const patch = makePatch(before, after)
      const held = wire(before)
      expect(patch ? applyPatch(held, wire(patch)) : held).toStrictEqual(wire(after))
      expect(held).toStrictEqual(wire(before))
      expect(makePatch(after, wire(after))).toBeUndefined()
    }),
    { seed: 1582, numRuns: 2000 },
  )
})

test('a patch names only what changed', () => {
  const before = { turn: 0, paused: true, players: [{ score: 3 }, { score: 0 }], market: ['mori'] }
  const after = { turn: null, players: [{ score: 3 }, { score: 5 }], market: [] }
  expect(makePatch(before, after)).toEqual({
    turn: [null],
    paused: [],
    players: { 1: { score: [5] } },
    market: [[]],
  })
})
