import { fullDeck, resolveRules } from '@nobunaga/engine'
import { expect, test } from 'vitest'
import { awaitedSeats } from '../../src/table/clocks/awaited.ts'
import { fold } from '../../src/table/evolve.ts'
import { turnNeed } from '../../src/play/bots/turns.ts'
import { changedJobs } from '../../src/play/games/needs.ts'

const rules = resolveRules()
const ANN = { user: 'ann' }
const BEN = { user: 'ben' }
const BOT = { bot: 'easy' }
const away = (seat: number, why = 'own') => ({ type: 'handed-over', seat, why })

/** A table of two with a clock of a minute, at which seat 1 has been to move since `at`. */
function tableOf(sitters: object[], later: object[] = [], at = 1000) {
  const events: any[] = [
    { type: 'opened', by: 'ann', seats: 2, rules, invite: '', moveSeconds: 60 },
    ...sitters.map((sitter) => ({ type: 'seated', ...sitter })),
    { type: 'started', draw: [0, 1], firstLeader: 0, deck: fullDeck(rules.cards, 2), rules },
    ...later,
  ]
  return fold(
    'game',
    null,
    events.map((event) => ({ event, at })),
  )
}

test.each([
  ['a player, until the deadline', [ANN, BEN], [], { user: 'ben', deadline: 61_000 }],
  ['a bot', [ANN, BOT], [], { bot: 'easy' }],
  ['the stand-in of a player who is away', [ANN, BEN], [away(1)], { bot: 'normal' }],
  ['a player, with no clock, if all are away', [ANN, BEN], [away(0), away(1)], { user: 'ben' }],
  ['no bot if all are away', [ANN, BOT], [away(0)], null],
  ['no erased player', [ANN, BEN], [away(0), away(1, 'erased')], null],
  ['no one once it is over', [ANN, BEN], [{ type: 'cancelled' }], null],
])('a game waits for %s', (_, sitters, later, awaited) => {
  const expected = awaited ? [{ seat: 1, since: 1000, askedAfter: 0, ...awaited }] : []
  expect(awaitedSeats(tableOf(sitters, later))).toEqual(expected)
})

test('the deadline’s job is written for a new or an earlier deadline, and for no other', () => {
  const plan = (before: object, at: number) =>
    changedJobs([turnNeed], {
      before: { table: before },
      after: { table: tableOf([ANN, BEN], [], at) },
      events: [{ type: 'clock-restarted' }],
      now: 2000,
    } as any)
  const running = tableOf([ANN, BEN])
  const handedOver = tableOf([ANN, BEN], [away(1)])
  const job = { kind: 'deadline', key: 'game', owner: 'ann' }
  expect(plan(handedOver, 1001)).toEqual([{ ...job, dueAt: 61_001 }])
  expect(plan(running, 999)).toEqual([{ ...job, dueAt: 60_999 }])
  expect(plan(running, 1000)).toEqual([])
  expect(plan(running, 1001)).toEqual([])
})
