import { hasTurnLeft, ranking, sameRound, scoringPlaces } from '@nobunaga/engine'
import { expect, test } from 'vitest'
import { forAnyGame } from '../../../../packages/engine/test/tables.ts'
import { outlook } from '../../src/board/outlook.ts'

test('what a card is said to do is what comes of it, at the turn and ahead of it', () => {
  const seen = { sure: 0, open: 0, ahead: 0 }
  forAnyGame(15, ({ games, moves }) => {
    for (const [n, { seat, type, faction }] of moves.entries()) {
      if (type !== 'take-card') continue
      const end = games.slice(n).find((game) => !sameRound(game, games[n]))
      const placeIn = (game) => ranking(game, faction).findIndex(({ who }) => who === seat) + 1
      const place = placeIn(end)
      const before = games.slice(0, n + 1).filter((game) => sameRound(game, games[n]))

      for (const game of before) {
        if (!hasTurnLeft(game, seat)) continue
        const viaLeader = game.leader !== seat && end.leader === seat
        const { to, best, worst, scores, left } = outlook(game, { seat, viaLeader }, faction)
        expect(Math.min(place, to)).toBeGreaterThanOrEqual(best)
        expect(Math.max(place, to)).toBeLessThanOrEqual(worst)
        expect(scores).not.toBe(place <= scoringPlaces(end.campaign) ? 'no' : 'surely')
        expect(left).toContain(end.nobunaga.plan.at(-1))
        if (game === games[n] && end === games[n + 1]) expect([best, worst]).toEqual([place, place])
        seen[game.turn !== seat ? 'ahead' : best === worst ? 'sure' : 'open']++
      }
    }
  })
  expect(Math.min(...Object.values(seen))).toBeGreaterThan(50)
})
