import { SILENCE_MS } from '@nobunaga/protocol'
import { expect, test } from 'vitest'
import { join } from '../../src/table/seats/seating.ts'
import { agreeToCancel, keepPlaying } from '../../src/table/leaving/cancel.ts'
import { DAY, givenGame, givenTable, type TestTable } from './given.ts'

const agree = (user: string, seen = {}) => agreeToCancel(user, [], seen)
const marked = (game: TestTable, flag: string) =>
  game.players.filter((user) => game.seatOf(user)[flag])

test('a running game is cancelled only when all agree', () => {
  const game = givenGame(3)
  game.when(agree('Ann'))
  game.when(agree('Ben'))
  game.when(keepPlaying('Ann'))
  game.when(agree('Cho'))
  expect(game.table.status).toBe('playing')
  game.when(agree('Ann'))
  expect(game.table.status).toBe('cancelled')
  expect(game.record().deck).toHaveLength(6)
})

test('after 48 silent hours, the others can cancel alone', () => {
  const game = givenGame(2)
  const [, other] = game.inTurn
  game.wait(SILENCE_MS - 1)
  game.when(agree(other))
  expect(game.table.status).toBe('playing')
  game.wait(1)
  game.when(agree(other))
  expect(game.table.status).toBe('cancelled')
})

test('a request to cancel can be declined, and a late agreement makes no new one', () => {
  const game = givenGame(3)
  game.when(agree('Ann'))
  const seen = { request: game.view().cancelRequest.version }
  game.when(keepPlaying('Ben', seen))
  expect(game.view().cancelRequest).toBeUndefined()
  expect(game.refusal(agree('Cho', seen))).toBe('409 request-over')
  expect(marked(game, 'cancels')).toEqual([])
  expect(marked(game, 'declines')).toEqual(['Ben'])

  game.playUntil(({ turn }) => game.players[turn] === 'Ann')
  game.move()
  expect(marked(game, 'declines')).toEqual([])
})

test('a request to cancel lapses after three days', () => {
  const game = givenGame(2)
  const [mover, other] = game.inTurn
  game.when(agree(other))
  const { version, until } = game.view().cancelRequest
  expect(Date.parse(until)).toBe(game.now + 3 * DAY)
  game.wait(3 * DAY)
  expect(game.refusal(agree(mover, { request: version }))).toBe('409 request-over')
  game.when(agree(mover))
  expect(game.table.status).toBe('playing')
  expect(marked(game, 'cancels')).toEqual([mover])
})

test('cancelling a table asks nothing of the game that has just begun', () => {
  const game = givenTable(3, ['Ben'])
  const { version } = game.table
  game.when(join('Cho', game.invite))
  expect(game.refusal(agree('Ann', { version }))).toBe('409 seats-changed')
})
