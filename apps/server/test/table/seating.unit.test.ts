import { expect, test } from 'vitest'
import {
  addBot,
  addGuest,
  clearSeat,
  join,
  setListed,
  startShortHanded,
} from '../../src/table/seats/seating.ts'
import { givenTable, type TestTable } from './given.ts'

const names = (table: TestTable) => table.view().players.map(({ name }: any) => name)

test('a seat needs the invite, and joining twice takes one seat', () => {
  const table = givenTable(3)
  expect(table.view('Ben')).not.toHaveProperty('invite')
  expect(table.refusal(join('Ben', 'guess'))).toBe('403 wrong-invite')
  expect(table.refusal(addBot('Ben', 'easy'))).toBe('403 not-seated')
  table.when(join('Ben', table.invite))
  expect(table.when(join('Ben', table.invite))).toEqual([])
  expect(names(table)).toEqual(['Ann', 'Ben'])
})

test('a listed table needs no invite, and only its host lists it', () => {
  const table = givenTable(4, ['Ben'])
  expect(table.refusal(setListed('Ben', true))).toBe('403 not-host')
  table.when(setListed('Ann', true))
  expect(table.when(setListed('Ann', true))).toEqual([])
  table.when(join('Cho', undefined))
  table.when(setListed('Ann', false))
  expect(table.refusal(join('Dan', undefined))).toBe('403 wrong-invite')
})

test('one device plays every seat, and `you` follows the turn', () => {
  const game = givenTable(3)
  game.when(addGuest('Ann', 'Ann'))
  game.when(addGuest('Ann', 'ＡＮＮ'))
  const looks = names(game).map((name: string) => name.normalize('NFKC').toLowerCase())
  expect(new Set(looks).size).toBe(3)
  while (game.table.status === 'playing') {
    expect(game.view('Ann').you).toBe(game.turn)
    game.move()
  }
  expect(game.view('Ann').you).toBe(0)
})

test('the host starts short-handed, with a deck for those who came', () => {
  const table = givenTable(5)
  expect(table.refusal(startShortHanded('Ann'))).toMatch('too-few-players')
  table.when(join('Ben', table.invite))
  expect(table.refusal(startShortHanded('Ben'))).toBe('403 not-host')
  table.when(startShortHanded('Ann'))
  expect(table.view()).toMatchObject({ status: 'playing', seats: 2 })
  expect(table.view().board.columns).toHaveLength(3)
})

test('a host who leaves passes the table on, and the last to leave cancels it', () => {
  const table = givenTable(4)
  table.when(addGuest('Ann', 'Guest'))
  table.when(join('Ben', table.invite))
  expect(table.refusal(clearSeat('Ben', 0))).toBe('403 not-host')
  table.when(clearSeat('Ann', 0))
  expect(table.view('Ann').players).toEqual([{ name: 'Ben', host: true }])
  table.when(clearSeat('Ben', 0))
  expect(table.table.status).toBe('cancelled')
  expect(table.refusal(join('Ann', table.invite))).toBe('409 table-closed')
})

test('removing Ben twice does not remove Cho, and Ben cannot come back', () => {
  const table = givenTable(5, ['Ben', 'Cho'])
  const removal = clearSeat('Ann', 1, table.table.version)
  table.when(removal)
  expect(table.refusal(removal)).toBe('409 seats-changed')
  expect(names(table)).toEqual(['Ann', 'Cho'])
  expect(table.refusal(join('Ben', table.invite))).toBe('403 removed')
})
