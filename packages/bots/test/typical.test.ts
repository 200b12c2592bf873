import { legalMoves, replay, resultOf } from '@nobunaga/engine'
import { expect, test } from 'vitest'
import { SAMPLE_GAME } from '../src/sample.ts'
import { typicalLines } from '../src/typical.ts'

const games = replay(SAMPLE_GAME).steps.map(({ game }) => game)
const game = games.find(({ round, market }) => round === 5 && new Set(market).size > 1)
const [first, second] = legalMoves(game)
const ways = { game, subject: game.turn, better: [first], worse: [second] }
const whole = typicalLines(ways)

/** What a line's attacks gave whom. */
const scoresIn = (attacks) =>
  attacks.flatMap(({ faction, ranking = [] }) =>
    ranking.flatMap(({ who, scored }) => (scored ? { who, faction, value: scored } : [])),
  )
const allIn = ({ steps }) => scoresIn(steps.flatMap(({ happened }) => happened))

test('with no score to show, two lines begin with their moves and go to the end on one deck', () => {
  const { better, worse, score, ownDeck } = whole
  expect(score).toBeUndefined()
  expect([better.moves[0], worse.moves[0]]).toMatchObject([first, second])
  for (const line of [better, worse]) expect(line.steps.at(-1).game.turn).toBeNull()
  expect(better.steps[0].game.deck).toEqual(worse.steps[0].game.deck)
  expect(better.steps[0].game.deck.join() === game.deck.join()).toBe(ownDeck)
})

test('a score is made in just one of the lines, which ends with it', () => {
  const onlyIn = (line, other, who) =>
    allIn(line).filter(
      (one) => one.who === who && !JSON.stringify(allIn(other)).includes(JSON.stringify(one)),
    )
  const score = [
    ...onlyIn(whole.better, whole.worse, ways.subject),
    ...onlyIn(whole.worse, whole.better, 'nobunaga'),
  ][0]
  const { better, worse, score: shown } = typicalLines({ ...ways, score })
  const own = score.who === ways.subject
  const made = own ? better : worse
  const missed = own ? worse : better
  expect(shown).toEqual(score)
  expect(scoresIn([made.telling])).toContainEqual(score)
  expect(made.steps.at(-1).happened).toContain(made.telling)
  expect(allIn(missed)).not.toContainEqual(score)
})

test('exact lines go to the end that best play gives', () => {
  const { better, worse, ownDeck } = typicalLines({
    game: games[40],
    subject: 1,
    better: [{ type: 'attack', faction: 'takeda' }],
    worse: [{ type: 'attack', faction: 'azai-asakura' }],
    score: { who: 'nobunaga', faction: 'takeda', value: 'first' },
  })
  const winners = (line) => resultOf(line.steps.at(-1).game).winners
  expect([winners(better), winners(worse), ownDeck]).toEqual([[0, 1, 2], [], true])
  expect(worse.telling.faction).toBe('takeda')
})
