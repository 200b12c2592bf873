import { SILENCE_MS } from '@nobunaga/protocol'
import { expect, test } from 'vitest'
import { comeBack, handOver } from '../../src/table/leaving/absence.ts'
import { agreeToCancel } from '../../src/table/leaving/cancel.ts'
import { restartLostDeadline } from '../../src/table/turns/moves.ts'
import { sealChoices } from '../../src/table/turns/sealing.ts'
import { DAY, givenGame, HOUR, type TestTable } from './given.ts'

const CLOCK = { moveSeconds: 3600 }
const WEEK = { moveSeconds: (7 * DAY) / 1000 }

/** The other moves at once, and the player in seat 0 lets the clock run out. */
function missOnce(game: TestTable) {
  game.playUntil(({ turn }) => turn === 0)
  game.wait(HOUR)
  game.offerBotMove()
  return game.view().players[0]
}

test('the stand-in moves at the deadline and not before, and the next player gets a full clock', () => {
  const game = givenGame(4, CLOCK)
  const seat = game.turn
  game.wait(HOUR - 1)
  expect(game.offerBotMove()).toEqual([])
  game.wait(1)
  expect(game.offerBotMove()).toMatchObject([{ seat, cause: 'clock' }])
  expect(game.offerBotMove()).toEqual([])
  expect(Date.parse(game.view().deadline)).toBe(game.now + HOUR)
})

test('after three misses in a row the stand-in plays at once, until the player returns', () => {
  const game = givenGame(2, CLOCK)
  missOnce(game)
  game.playUntil(({ turn }) => turn === 0)
  game.move()
  missOnce(game)
  expect(missOnce(game)).toMatchObject({ misses: 2 })
  expect(missOnce(game)).toMatchObject({ away: 'missed' })

  game.playUntil(({ turn }) => turn === 0)
  while (game.offerBotMove().length > 0);
  expect(game.turn).toBe(1)
  game.when(comeBack(game.players[0]))
  expect(game.view().players[0].away).toBeUndefined()
  game.playUntil(({ turn }) => turn === 0)
  expect(game.offerBotMove()).toEqual([])
})

test('a deadline starts anew only if it fell before a server was awake', () => {
  const game = givenGame(2, CLOCK)
  const deadline = game.now + HOUR
  game.wait(2 * HOUR)
  expect(game.when(restartLostDeadline(deadline - 1))).toEqual([])
  game.when(restartLostDeadline(deadline))
  expect(Date.parse(game.view().deadline)).toBe(game.now + HOUR)
})

test('after 48 silent hours, the others can hand the seat over', () => {
  const game = givenGame(2)
  const [silent, other] = game.inTurn
  const call = handOver(other, game.turn, [])
  game.wait(SILENCE_MS - 1)
  expect(game.refusal(call)).toMatch('not-silent')
  game.wait(1)
  game.when(call)
  expect(game.seatOf(silent).away).toBe('silent')
  game.offerBotMove()
  expect(game.chosen()).toMatchObject([{ cause: 'clock' }])
})

test.each(['turns', 'rounds'])('silence does not undercut a week’s clock in %s', (pace) => {
  const game = givenGame(2, { pace, ...WEEK })
  const [silent, other] = game.inTurn
  const call = handOver(other, game.turn, [])
  game.when(sealChoices(other, { version: game.table.version, moves: [] }))
  game.wait(7 * DAY - HOUR)
  expect(game.refusal(call)).toMatch('not-silent')
  expect(() => game.when(call)).toThrow('miss a deadline and keep the table waiting for 168 hours')
  game.when(agreeToCancel(other, []))
  expect(game.table.status).toBe('playing')

  game.wait(HOUR)
  game.offerBotMove()
  game.when(call)
  expect(game.seatOf(silent).away).toBe('silent')
})

test('handing over one’s own seat does not shorten a week’s clock either', () => {
  const game = givenGame(2, WEEK)
  const [away, other] = game.inTurn
  game.when(handOver(away, game.turn, []))
  game.offerBotMove()
  game.wait(3 * DAY)
  game.when(agreeToCancel(other, []))
  expect(game.table.status).toBe('playing')
})
