import { expect, test } from 'vitest'
import { nameParts } from '../../src/base/ui/name-parts.ts'

const split = (...names: string[]) =>
  names.map((name) => Object.values(nameParts(name, names)).join('|'))

test('a name keeps what tells it from the one most like it', () => {
  expect(split('Toyotomi Hideyoshi', 'Toyotomi Hideyori', 'Toyotomi Hidenaga', 'Tomoe')).toEqual([
    'Toyotomi Hideyo|shi|',
    'Toyotomi Hideyo|ri|',
    'Toyotomi Hide|naga|',
    'Tomoe||',
  ])
  expect(split('Samantha', 'Samantha (2)', 'Samantha Jones')).toEqual([
    'Samantha||',
    'Samantha|| (2)',
    'Samantha| Jones|',
  ])
  expect(split('Rene\u0301e', 'Renee')).toEqual(['Ren|e\u0301e|', 'Ren|ee|'])
})
