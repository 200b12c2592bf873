import { resolveRules, RULES_VERSION } from '@nobunaga/engine'
import { describe, expect, test } from 'vitest'
import { readEvent } from '../../src/table/model/events.ts'
import { fold } from '../../src/table/evolve.ts'
import { viewOf } from '../../src/table/view.ts'
import { VERSION } from '../../src/base/version.ts'
import { normalised, frozen, releases } from './releases.ts'

test('this release is frozen (npm run freeze)', () => expect(releases()).toContain(VERSION))

test.each(['opened', 'started'])('an option that %s was stored without has its default', (type) => {
  expect(readEvent(type, 1, { rules: { hands: 'open' } })).toEqual({
    type,
    rules: { ...resolveRules(), hands: 'open' },
  })
})

test('a game that began under later rules is not read', () => {
  expect(readEvent('started', 1, { rulesVersion: RULES_VERSION })).not.toBeNull()
  expect(readEvent('started', 1, { rulesVersion: RULES_VERSION + 1 })).toBeNull()
})

describe.each(releases())('the streams of release %s', (release) => {
  const { streams } = frozen(release)

  test('hold games in every phase', () => {
    const phases = streams.map(({ expected: { status, board } }) =>
      status === 'playing' ? `${board.phase} ${board.campaign}` : status,
    )
    const running = ['opening 1', 'preparation 1', 'battle 1', 'preparation 2', 'battle 2']
    expect(new Set(phases)).toEqual(new Set(['open', ...running, 'finished', 'cancelled']))
  })

  test('fold to what they did then', () => {
    for (const { id, events, expected } of streams) {
      const entries = events.map(([type, schema, data, at]: any) => ({
        event: readEvent(type, schema, data),
        at: Date.parse(at),
      }))
      const view = viewOf({ table: fold(id, null, entries), guests: [], names: {} }, null)
      expect(normalised(view), id).toMatchObject(expected)
    }
  })
})
