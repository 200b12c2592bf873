import { resolveRules } from '@nobunaga/engine'
import { expect, test } from 'vitest'
import { opening } from '../../src/play/games/open.ts'
import type { Sitter } from '../../src/table/model/events.ts'
import { fold } from '../../src/table/evolve.ts'
import { leadKeys, leadsAfter } from '../../src/table/seats/leads.ts'
import { startEvent } from '../../src/table/seats/seating.ts'

test('people, guests and bots lead in turn, however the seats are drawn', () => {
  let seed = 1582
  const chance = (below: number) => (seed = (seed * 48271) % 2147483647) % below
  const all: Sitter[] = [{ user: 'b' }, { bot: 'easy' }, { user: 'a', guest: 0 }, { bot: 'easy' }]
  for (let seats = 2; seats <= 5; seats++) {
    const leaders: string[] = []
    for (let leads: readonly string[] | undefined; leaders.length < 4 * seats;) {
      const table = { by: 'a', seats, rules: resolveRules({}), leads }
      const entries = opening(table, all.slice(0, seats - 1)).map((event) => ({ event, at: 0 }))
      const open = fold('id', null, entries)
      const begun = fold('id', open, [{ event: startEvent(open, chance), at: 0 }])
      leaders.push(leadKeys(begun)[begun.play!.setup.firstLeader]!)
      leads = leadsAfter({ ...begun, result: { scores: [], nobunaga: 0, winners: [] } })
    }
    expect(new Set(leaders.slice(0, seats)).size).toBe(seats)
    expect(leaders.slice(seats)).toEqual(leaders.slice(0, -seats))
  }
})
