import { legalMoves, moveKey, play, replay, resultOf, scorers } from '@nobunaga/engine'
import type { Game, Move, Result } from '@nobunaga/engine'
import { expect, test } from 'vitest'
import { answer, DAILY_PUZZLES, dailyPuzzle, dateOfPuzzle, PUZZLES, unpack } from '../src/index.ts'
import { bestLine } from '../src/judge/solved.ts'
import { THEMES } from '../src/puzzles/shipped.ts'

/** Every result that can come about when no one passes over a move that is surely better for them. */
function results(game: Game): Result[] {
  const seat = game.turn
  if (seat === null) return [resultOf(game)]
  const better = (a: Result, b: Result) =>
    a.winners.includes(seat) === b.winners.includes(seat)
      ? a.scores[seat]! - a.nobunaga > b.scores[seat]! - b.nobunaga
      : a.winners.includes(seat)
  const options = legalMoves(game).map((move) => results(play(game, move).game))
  const kept = options
    .flat()
    .filter((end) => !options.some((ends) => ends.every((other) => better(other, end))))
  return [...new Map(kept.map((end) => [`${end.scores} ${end.nobunaga}`, end])).values()]
}

test('there are several hundred puzzles, of every theme, easiest first', () => {
  expect(new Set(PUZZLES.map(({ id }) => id)).size).toBe(PUZZLES.length)
  expect(PUZZLES.length).toBeGreaterThanOrEqual(300)
  expect(new Set(PUZZLES.map(({ theme }) => theme))).toEqual(new Set(THEMES))
  expect(PUZZLES.map(({ level }) => level).join('')).toMatch(/^1+2+3+4+5+$/)
})

test('a year’s days each have a puzzle of their own, which practice never shows', () => {
  const dates = Array.from({ length: 366 }, (_, n) => new Date(Date.UTC(2028, 0, n + 1)).toJSON())
  const year = dates.map((date) => dailyPuzzle(date.slice(0, 10)))
  expect(new Set([...year, ...PUZZLES].map(({ deck }) => deck)).size).toBe(366 + PUZZLES.length)
  expect(new Set(year.map(({ level }) => level))).toEqual(new Set([2, 3, 4]))
})

test('a day’s puzzle is that day’s from the day before to the day after', () => {
  const { id } = dailyPuzzle('2028-03-01')
  const days = ['2028-02-28', '2028-02-29', '2028-03-01', '2028-03-02', '2028-03-03']
  const found = days.map((today) => dateOfPuzzle(id, today))
  expect(found).toEqual([undefined, '2028-03-01', '2028-03-01', '2028-03-01', undefined])
})

test.each([
  ['for practice', PUZZLES],
  ['of a day', DAILY_PUZZLES],
])('a plain solver agrees with every puzzle %s, however ties are broken', (_, puzzles) => {
  for (const puzzle of puzzles) {
    const { steps, failure } = replay(unpack(puzzle).record)
    const { game } = steps.at(-1)!
    const moves = legalMoves(game)
    const { solution } = answer(game, moves[0]!)
    const wins = moves.map((move) => [
      ...new Set(results(play(game, move).game).map(({ winners }) => winners.includes(game.turn!))),
    ])
    expect([failure, moves.length >= 3, wins], puzzle.id).toEqual([
      null,
      true,
      moves.map((move) => [moveKey(move) === moveKey(solution)]),
    ])
  }
})

/** Each score on the way, as `who faction`, and the end. */
function follow(start: Game, line: readonly Move[]) {
  let game = start
  const scored = line.flatMap((move) => {
    const step = play(game, move)
    game = step.game
    return step.happened.flatMap((one) =>
      one.type === 'attack' ? scorers(one).map((who) => `${who} ${one.faction}`) : [],
    )
  })
  return { scored, game }
}

test('a wrong move is refuted to the end, and its reason is what differs on the board', () => {
  for (const puzzle of PUZZLES.filter((_, n) => n % 4 === 0)) {
    const { game } = unpack(puzzle)
    for (const move of legalMoves(game)) {
      const { correct, solution, line, why } = answer(game, move)
      if (correct) continue
      const lost = follow(game, line)
      const won = follow(game, bestLine(game, solution).moves)
      expect(lost.game.phase).toBe('finished')
      expect(resultOf(lost.game).winners).not.toContain(game.turn)
      expect(why!.differences, `${puzzle.id} ${moveKey(move)}`).not.toEqual([])
      for (const { who, faction, instead } of why!.differences) {
        const score = `${who} ${faction}`
        expect([won.scored.includes(score), lost.scored.includes(score)]).toEqual(
          instead === 1 ? [true, false] : [false, true],
        )
      }
    }
  }
})
