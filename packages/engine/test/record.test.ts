import { expect, test } from 'vitest'
import { byFaction, replay } from '../src/index.ts'
import { attack, cards, pair, randomGame, setupFor } from './tables.ts'

const { record } = randomGame({ ...setupFor(2), firstLeader: 0 })
const failureWith = (changes) => replay({ ...record, ...changes }).failure
const first = { seat: 1, ...pair(0) }

test('a record without options is played under the defaults', () => {
  expect(replay({ ...record, rules: {} })).toEqual(replay(record))
})

test.each([-1, 2, 0.5])('seat %d cannot be the first leader of two players', (seat) => {
  expect(failureWith({ firstLeader: seat })).toEqual({ type: 'no-such-leader', seat })
})

test('a card table that would not last is refused', () => {
  const rules = { cards: byFaction(() => ({ count: 8, first: 1, second: 1 })) }
  expect(failureWith({ rules })).toEqual({ type: 'too-few-cards', cards: 36, needed: 42 })
})

test('a deck for two may not hold the cards that they remove', () => {
  expect(failureWith({ deck: cards('mori*9') })).toEqual({
    type: 'too-many-copies',
    faction: 'mori',
    found: 9,
    allowed: 8,
  })
})

test('a deck that is cut too short names the move that needed more, or 0 for the deal', () => {
  const cutTo = (size) => failureWith({ deck: record.deck.slice(0, size) })
  expect(cutTo(5)).toEqual({ type: 'deck-exhausted', move: 0 })
  expect(cutTo(8)).toEqual({ type: 'deck-exhausted', move: 2 })
})

test('an illegal move is named, from 1, with the legal ones, and the game before it is kept', () => {
  const { steps, failure } = replay({ ...record, moves: [first, { ...first, seat: 0 }] })
  expect(failure).toEqual({ type: 'illegal-move', move: 2, turn: 0, legal: [pair(1), pair(2)] })
  expect(steps).toHaveLength(2)
})

test('a move out of turn says whose turn it was', () => {
  expect(failureWith({ moves: [{ ...first, seat: 0 }] })).toEqual({
    type: 'out-of-turn',
    move: 1,
    turn: 1,
    legal: [pair(0), pair(1), pair(2)],
  })
})

test('a move after the end is refused', () => {
  const moves = [...record.moves, { seat: 0, ...attack('mori') }]
  expect(failureWith({ moves })).toEqual({ type: 'after-the-end', move: moves.length })
})
