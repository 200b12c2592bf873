import { expect, test } from 'vitest'
import { compose } from '../../src/notices/compose.ts'
import { isStillTrue } from '../../src/notices/still-true.ts'
import { handOver } from '../../src/table/leaving/absence.ts'
import { decline } from '../../src/table/seats/invitations.ts'
import { addBot } from '../../src/table/seats/seating.ts'
import { sealChoices } from '../../src/table/turns/sealing.ts'
import { givenGame, givenTable, HOUR, type TestTable } from '../table/given.ts'

function told(game: TestTable, kind: any, user: string | null) {
  const news = { kind, game: 'game', move: 0 }
  const { title, lines } = compose(news, game.state, { user, language: 'en' }, game.now)
  return [title, ...lines].join('\n')
}

/** Ann lets every deadline pass, until she is away. */
function missAll(game: TestTable) {
  while (!game.seatOf('Ann').away) {
    if (game.players[game.turn] === 'Ben') game.move()
    else {
      game.wait(2 * HOUR)
      game.offerBotMove()
    }
  }
}

test('in rounds, it is rounds that were missed', () => {
  const game = givenGame(2, { pace: 'rounds', moveSeconds: 3600 })
  missAll(game)
  expect(told(game, 'stand-in', 'Ann')).toContain('ran out in 3 rounds in a row.\nA bot plays')
})

test('whoever misses three deadlines against a bot is told of a pause, not of a stand-in', () => {
  const game = givenTable(2, [], { moveSeconds: 3600 })
  game.when(addBot('Ann', 'easy'))
  missAll(game)
  expect(told(game, 'stand-in', 'Ann')).toMatch(/^The game is paused .*\n.*3 times.*\nNo one is/)
})

test('a table hears that its game is paused, not whose turn it is', () => {
  const game = givenGame(2)
  game.players.forEach((user, seat) => game.when(handOver(user, seat, [])))
  expect(told(game, 'turn', null)).toMatch(/^The game is paused /)
})

test('a table hears what is left of the round, though the seat to move has longer', () => {
  const game = givenGame(4, { pace: 'rounds', moveSeconds: 10 * 3600 })
  // The opening goes counter-clockwise.
  const second = game.inTurn[3]!
  game.when(sealChoices(second, { version: game.table.version, moves: [] }))
  game.wait(4 * HOUR)
  game.move()
  expect(Date.parse(game.view().deadline) - game.now).toBe(10 * HOUR)
  expect(told(game, 'turn', null)).toContain('6 hours left in this round')
})

test('that someone declined is no news once the game has begun', () => {
  const game = givenTable(2, [], { invited: ['Ben'] })
  game.when(decline('Ben'))
  const isNews = () =>
    isStillTrue({ kind: 'declined', game: 'game' }, 'Ann', {
      ...game,
      table: game.table,
      claimed: [],
    })
  expect(isNews()).toBe(true)
  game.when(addBot('Ann', 'easy'))
  expect(isNews()).toBe(false)
})
