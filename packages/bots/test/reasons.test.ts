import { legalMoves, play, replay, sameMove, scorers } from '@nobunaga/engine'
import { expect, test } from 'vitest'
import { forAnyGame } from '../../engine/test/tables.ts'
import { reasonsFor } from '../src/review/reasons.ts'

/** Plays the other move on the engine, and sets it beside what really came after `n` moves. */
function expectTrue(reason, outcomes, n, instead) {
  const supposed = play(outcomes[n].game, instead)
  const later = outcomes.slice(n + 1).flatMap(({ happened }) => happened)
  const planned = (happened) => happened.find(({ type }) => type === 'card-planned')?.faction

  if (reason.type === 'keeps-from-plan') {
    expect(planned(later)).toBe(reason.faction)
    const left = planned(supposed.happened)
    expect(left ? [left] : supposed.game.market).not.toContain(reason.faction)
  } else if (reason.type === 'passes-lead') {
    expect(supposed.game.leader).toBe(reason.to)
    expect(outcomes[n + 1].game.leader).toBe(reason.insteadOf)
  } else {
    const real = later.find(({ type, faction }) => type === 'attack' && faction === reason.faction)
    const [other] = supposed.happened
    const [did, didNot] = reason.type === 'denies' ? [real, other] : [other, real]
    expect(scorers(didNot)).not.toContain(reason.who)
    expect(did.ranking.find(({ who }) => who === reason.who)).toMatchObject({
      scored: reason.value,
      points: reason.points,
    })
  }
}

test('every reason given for another move is true on the engine', () => {
  const checked = new Set()
  forAnyGame(25, ({ record }) => {
    const outcomes = replay(record).steps
    for (const [n, played] of record.moves.entries())
      for (const instead of legalMoves(outcomes[n].game).filter((move) => !sameMove(move, played)))
        for (const reason of reasonsFor(outcomes, n, instead, played.seat, n % 2 === 0)) {
          expectTrue(reason, outcomes, n, instead)
          checked.add(reason.type)
        }
  })
  expect([...checked].sort()).toEqual(['denies', 'keeps-from-plan', 'passes-lead', 'scores'])
})
