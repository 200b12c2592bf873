import { replay, resultOf, sameMove } from '@nobunaga/engine'
import { expect, test } from 'vitest'
import { judgeGame, JUDGE_WORK, SAMPLE_GAME, summarise, typicalLines } from '../src/index.ts'

const { steps } = replay(SAMPLE_GAME)
const { choices } = summarise(SAMPLE_GAME, judgeGame(SAMPLE_GAME, JUDGE_WORK / 20))
const falls = choices
  .flatMap(({ swings }) => swings.filter(({ subject, seat }) => subject === seat))
  .filter(({ differences }) => differences.length > 0)
const waysOf = ({ move, subject, instead, played, differences }) => ({
  game: steps[move - 1].game,
  subject,
  better: [instead],
  worse: [played],
  score: differences[0],
})
const scores = ({ telling }, { who, value }) =>
  !!telling?.ranking.some((rank) => rank.who === who && rank.scored === value)
const sampled = falls.filter(({ exact }) => !exact).slice(0, 3)

test('two lines begin with their moves, draw the same cards, and end at the score that differs', () => {
  expect(sampled).not.toHaveLength(0)
  for (const swing of sampled) {
    const ways = waysOf(swing)
    const { better, worse, score, ownDeck } = typicalLines(ways)
    expect(sameMove(better.moves[0], swing.instead)).toBe(true)
    expect(sameMove(worse.moves[0], swing.played)).toBe(true)
    const own = score.who === swing.subject
    expect([scores(better, score), scores(worse, score)]).toEqual([own, !own])
    expect((own ? better : worse).steps.at(-1).happened).toContain((own ? better : worse).telling)

    const [one, other] = [better, worse].map((line) => line.steps[0].game.deck)
    const left = Math.min(one.length, other.length)
    expect(one.slice(-left)).toEqual(other.slice(-left))
    expect(one.join() === ways.game.deck.slice(-one.length).join()).toBe(ownDeck)
  }
})

test('exact lines go to the end, which is the one that the judge found', () => {
  const swing = falls.find(({ exact }) => exact)
  const { better, worse, ownDeck } = typicalLines(waysOf(swing))
  const wins = (line) => resultOf(line.steps.at(-1).game).winners.includes(swing.subject)
  expect([wins(better), wins(worse), ownDeck]).toEqual([true, false, true])
})

test('with no score to show, both lines go to the end, the same each time', () => {
  const ways = { ...waysOf(sampled.at(-1)), score: undefined }
  const lines = typicalLines(ways)
  expect(lines.score).toBeUndefined()
  for (const line of [lines.better, lines.worse]) expect(line.steps.at(-1).game.turn).toBeNull()
  expect(typicalLines(ways)).toEqual(lines)
})
