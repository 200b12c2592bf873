import { expect, test } from 'vitest'
import { renewalOf } from '../../src/notices/renewal.ts'

const push = (endpoint: string, ended = false) => ({ endpoint, ended, language: 'en' as const })

test('two browsers that share a sign-in leave each other’s subscription alone', () => {
  const both = [push('safari'), push('dock')]
  for (const own of ['safari', 'dock']) expect(renewalOf(both, { live: own, last: own })).toBeNull()

  const oneEnded = [push('safari', true), push('dock')]
  expect(renewalOf(oneEnded, { live: 'safari' })).toEqual({ replaces: 'safari' })
  expect(renewalOf(oneEnded, { live: 'dock' })).toBeNull()
})

test('a browser that has lost its subscription replaces it, or adds one if it has forgotten which', () => {
  const both = [push('safari'), push('dock')]
  expect(renewalOf(both, { last: 'safari' })).toEqual({ replaces: 'safari' })
  expect(renewalOf(both, { live: 'rotated', last: 'safari' })).toEqual({ replaces: 'safari' })
  expect(renewalOf(both, {})).toEqual({})
})

test('push that was turned off for a browser stays off', () => {
  expect(renewalOf([push('dock')], { live: 'safari', last: 'safari' })).toBeNull()
  expect(renewalOf([push('dock')], { last: 'safari' })).toBeNull()
  expect(renewalOf([], {})).toBeNull()
})
