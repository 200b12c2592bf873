import { expect, test } from 'vitest'
import { decline, freeHeldSeat, invite } from '../../src/table/seats/invitations.ts'
import { addBot, clearSeat, join } from '../../src/table/seats/seating.ts'
import { givenTable } from './given.ts'

test('a held seat is kept from all but its guest, who needs no link', () => {
  const table = givenTable(4, [], { invited: ['Ben', 'Cho'] })
  expect(table.refusal(join('Dan', undefined))).toBe('403 wrong-invite')
  table.when(join('Dan', table.invite))
  expect(table.refusal(join('Eve', table.invite))).toBe('409 no-free-seat')
  expect(table.refusal(addBot('Dan', 'easy'))).toBe('409 no-free-seat')
  table.when(join('Ben', undefined))
  expect(table.view()).toMatchObject({ status: 'open', held: ['Cho'] })
})

test('only seats that there are can be held, and asking again changes nothing', () => {
  const table = givenTable(3)
  expect(table.refusal(invite('Ann', ['Ben', 'Cho', 'Dan']))).toBe('409 no-free-seat')
  expect(table.when(invite('Ann', ['Ben', 'Cho']))).toHaveLength(2)
  expect(table.when(invite('Ann', ['Ben', 'Cho']))).toEqual([])
})

test('whoever declines frees their seat once, and is not asked again', () => {
  const table = givenTable(3, [], { invited: ['Ben', 'Cho'] })
  table.when(decline('Ben'))
  expect(table.when(decline('Ben'))).toEqual([])
  expect(table.view()).toMatchObject({ held: ['Cho'], declined: ['Ben'] })
  expect(table.refusal(invite('Ann', ['Ben']))).toBe('409 ruled-out')
})

test('the host frees the held seat that they saw, and its guest then needs the link', () => {
  const table = givenTable(4, ['Dan'], { invited: ['Ben', 'Cho'] })
  const { version } = table.table
  table.when(decline('Ben'))
  expect(table.refusal(freeHeldSeat('Ann', 0, version))).toBe('409 seats-changed')
  expect(table.refusal(freeHeldSeat('Dan', 0))).toBe('403 not-host')
  table.when(freeHeldSeat('Ann', 0))
  expect(table.view().held).toBeUndefined()
  expect(table.refusal(join('Cho', undefined))).toBe('403 wrong-invite')
})

test('the seats that a removed player had held for others are freed', () => {
  const table = givenTable(4, ['Ben'], { invited: ['Cho'] })
  table.when(invite('Ben', ['Dan']))
  table.when(clearSeat('Ann', 1))
  expect(table.view().held).toEqual(['Cho'])
})
