import { fullDeck, STANDARD_CARDS } from '@nobunaga/engine'
import { expect, test } from 'vitest'
import { changeSeat, takeSeat } from '../../src/table/seats/own-seat.ts'
import { addBot, addGuest, clearSeat, join } from '../../src/table/seats/seating.ts'
import { givenTable, TestTable } from './given.ts'

/** Ann has seat 2 of five, and Ben has joined without choosing. */
function givenFork(seed = 1) {
  const source = { game: 'earlier', move: 0, sameDeck: false }
  const fork = { source, seat: 2, firstLeader: 0, deck: fullDeck(STANDARD_CARDS, 5), moves: [] }
  const table = new TestTable({ seats: 5, fork, seed })
  table.when(join('Ben', table.invite))
  return table
}

const plan = (table: TestTable) => table.view().players.map(({ willSit }: any) => willSit)

test.each([1, 2, 3, 4])('everyone starts in the seat that was shown (seed %i)', (seed) => {
  const table = givenFork(seed)
  table.when(addGuest('Ann', 'Gil'))
  table.when(addBot('Ben', 'easy'))
  expect(plan(table)).toEqual([2, 0, 1, 3])
  table.when(addGuest('Ann', 'Hal'))
  const names = table.view().players.map(({ name }: any) => name)
  expect(names).toEqual(['Ben', 'Gil', 'Ann', 'Katsuie', 'Hal'])
})

test('whoever has not chosen makes way, and a chosen seat stays', () => {
  const table = givenFork()
  table.when(takeSeat('Cho', 0, table.invite))
  table.when(addGuest('Ann', 'Gil', undefined, 0))
  expect(plan(table)).toEqual([2, 1, 0, 3])
})

test('two change places, once however often it is asked', () => {
  const table = givenFork()
  table.when(changeSeat('Ben', 1, 2))
  expect(plan(table)).toEqual([0, 2])
  expect(table.when(changeSeat('Ben', 1, 2))).toEqual([])
  table.when(changeSeat('Ann', 1, 4))
  expect(plan(table)).toEqual([0, 4])
})

test('only the host moves others, and only at a fork’s table as it was seen', () => {
  const table = givenFork()
  table.when(addBot('Ann', 'easy'))
  const { version } = table.view()
  table.when(clearSeat('Ann', 2))
  expect(table.refusal(changeSeat('Ann', 1, 3, version))).toMatch('seats-changed')
  expect(table.refusal(changeSeat('Ben', 0, 3))).toMatch('not-host')
  expect(table.refusal(changeSeat('Cho', 1, 3))).toMatch('not-seated')
  expect(table.refusal(changeSeat('Ann', 2, 3))).toMatch('no-such-seat')
  expect(table.refusal(changeSeat('Ann', 1, 5))).toMatch('no-such-seat')
  expect(givenTable(3).refusal(changeSeat('Ann', 0, 1))).toMatch('seats-drawn')
})
