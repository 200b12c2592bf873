import { expect, test } from 'vitest'
import { approveClaim, holderOf } from '../../src/table/seats/claims.ts'
import { addBot } from '../../src/table/seats/seating.ts'
import { comeBack, handOver } from '../../src/table/leaving/absence.ts'
import { turnKey } from '../../src/table/seats/key-wait.ts'
import { withdrawChoices } from '../../src/table/turns/sealing.ts'
import { DAY, givenGame, givenTable, HOUR, type TestTable } from './given.ts'

/** Eve asks for the seat of the player to move, who is seen now for the last time. */
function claimed(game: TestTable) {
  const seat = game.turn
  const [holder, ...friends] = game.inTurn
  const whereabouts = { seenAt: game.now, awayUntil: 0, outages: [] }
  const approval = (by: string, user = 'Eve') => approveClaim(by, { claim: user, user, holder })
  return {
    game,
    seat,
    holder,
    friends,
    approval,
    approve: (user?: string) => friends.forEach((by) => game.when(approval(by, user))),
    /** The claimant's seat after so long. */
    seatAfter(ms: number, user = 'Eve') {
      game.wait(ms)
      game.when(turnKey(user, whereabouts))
      return game.view(user).you
    },
  }
}

function keyed(game: TestTable) {
  const claim = claimed(game)
  claim.approve()
  expect(claim.seatAfter(DAY)).toBe(claim.seat)
  return claim
}

test('a claim needs the invite, a person’s seat, a claimant who has none, and an approver', () => {
  const ask = (game: TestTable, user: string, asking: object) =>
    game.refusal((state) => {
      holderOf(state, user, { seat: 0, invite: game.invite, ...asking })
      return {}
    })
  const game = givenGame(3)
  expect(ask(game, 'Eve', { invite: 'guess' })).toBe('403 wrong-invite')
  expect(ask(game, 'Eve', { seat: 4 })).toBe('404 no-such-seat')
  expect(ask(game, 'Ben', {})).toMatch('already-seated')

  const alone = givenTable(2)
  alone.when(addBot('Ann', 'easy'))
  expect(ask(alone, 'Eve', { seat: alone.view('Ann').you })).toMatch('no-approver')
})

test('two people approve, and neither the holder nor one person twice will do', () => {
  const { game, holder, friends, approval } = claimed(givenGame(4))
  expect(game.refusal(approval(holder))).toMatch('own-seat')
  expect(game.when(approval(friends[0]))).toMatchObject([{ type: 'claim-approved' }])
  expect(game.when(approval(friends[0]))).toEqual([])
  expect(game.when(approval(friends[1]))).toMatchObject([{}, { type: 'key-given' }])
})

test('a key waits until the table has waited for the holder, who may have just moved', () => {
  const { game, seat, approve, seatAfter } = claimed(givenGame(2))
  game.playUntil(({ turn }) => turn !== seat)
  approve()
  expect(seatAfter(3 * DAY)).toBeNull()
  game.playUntil(({ turn }) => turn === seat)
  expect(seatAfter(DAY - HOUR)).toBeNull()
  expect(seatAfter(HOUR)).toBe(seat)
})

test('a key waits for a missed deadline, where the table has agreed on a clock', () => {
  const { game, seat, approve, seatAfter } = claimed(givenGame(2, { moveSeconds: 3 * 86_400 }))
  approve()
  expect(seatAfter(3 * DAY)).toBeNull()
  game.offerBotMove()
  expect(seatAfter(0)).toBe(seat)
})

test('a key neither sees nor withdraws the holder’s list', () => {
  const game = givenGame(2)
  // No wish of it fits, so the table waits.
  const moves = [{ type: 'take-leader' }] as const
  game.when(() => ({ events: [{ type: 'sealed', seat: game.turn, moves }] }))
  const { seat, holder } = keyed(game)
  expect(game.view(holder).choices).toEqual(moves)
  expect(game.when(withdrawChoices('Eve'))).toEqual([])
  expect(game.view('Eve')).toMatchObject({ you: seat, choices: [] })
  expect(game.seatOf(holder).sealed).toBe(true)
})

test('a key takes its seat back from the stand-in', () => {
  const { game, seat, holder, friends } = keyed(givenGame(3))
  game.wait(2 * DAY)
  game.when(handOver(friends[0], seat, []))
  expect(game.seatOf(holder).away).toBe('silent')
  game.when(comeBack('Eve'))
  expect(game.seatOf(holder).away).toBeUndefined()
})

test('a key ends when the table approves another for that seat', () => {
  const { game, seat, approve, seatAfter } = keyed(givenGame(2))
  approve('Fay')
  expect(seatAfter(0, 'Fay')).toBe(seat)
  expect(game.view('Eve').you).toBeNull()
})
