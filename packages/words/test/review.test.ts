import { judgeGame, SAMPLE_GAME, summarise } from '@nobunaga/bots'
import { expect, test } from 'vitest'
import { wordsIn } from '../src/all.ts'
import { inPoints, partsOf, percent, weightiest } from '../src/review/figures.ts'
import { choiceStory, swingSentences, turningPoint } from '../src/review/sentences.ts'
import { momentsFor, momentText, luckText } from '../src/review/summary.ts'
import { toldSteps } from '../src/review/told.ts'
import { defeats } from '../src/review/verdict.ts'

const review = summarise(SAMPLE_GAME, judgeGame(SAMPLE_GAME, 20_000))
const steps = toldSteps(SAMPLE_GAME)
const seats = [{ name: 'Ann' }, { name: 'Bo' }, { name: 'Cy' }]
const toldTo = (viewer, language = 'en') => ({
  words: wordsIn(language),
  voice: { seats, viewer },
  steps,
})

test('rounded, the parts of luck and choice still add up to the whole', () => {
  expect(review.splits).toHaveLength(SAMPLE_GAME.players.length)
  for (const split of review.splits) {
    const parts = partsOf(split)
    expect(parts.reduce((sum, { points }) => sum + points, inPoints(split.start))).toBe(
      100 * split.end,
    )
    expect(Math.abs(parts.at(-1).points - 100 * split.noise)).toBeLessThan(parts.length / 2 + 1)
  }
})

test('the main cause is what a loser’s verdict blames, or a winner’s largest gain', () => {
  const points = { cards: -30, own: -20, orders: -20, 1: 60, noise: 2 }
  const parts = ['cards', 'own', 'orders', 1, 'noise'].map((of) => ({ of, points: points[of] }))
  const most = (defeat?) => weightiest(parts, defeat).map(({ of }) => of)
  expect(most({ seat: 0, blame: 0 })).toEqual(['own', 'orders'])
  expect(most({ seat: 0, blame: null })).toEqual([])
  expect(most()).toEqual([1])
})

test('rounding never makes a chance look certain', () => {
  expect([0, 0.004, 0.5, 0.996, 1].map(percent)).toEqual(['0%', '<1%', '50%', '>99%', '100%'])
})

const tie = { who: 1, faction: 'mori', value: 'first', points: 4, instead: 0.71, played: 0.18 }
const swing = {
  type: 'choice',
  move: 30,
  seat: 1,
  subject: 1,
  cause: 'order',
  played: { type: 'take-card', faction: 'takeda' },
  instead: { type: 'take-leader' },
  before: { chances: [0.8, 0.8, 0.9] },
  after: { chances: [0.02, 0.02, 0.4] },
  differences: [{ ...tie, through: 'lead' }],
}

test('the verdict speaks to the reader first, and does not call a setback the loss', () => {
  const lost = { blame: 1, swing, decisive: true, hopelessFrom: 30 }
  const rebound = { n: 33, chance: 0.9 }
  const setBack = { ...lost, swing: { ...swing, subject: 2 }, decisive: false, hopelessFrom: 38 }
  const all = [
    { ...setBack, seat: 2, rebound },
    { ...lost, seat: 0 },
    { ...lost, seat: 1 },
  ]
  const [together, later] = defeats(toldTo(1), { defeats: all, inherited: 0 })
  expect(together).toEqual({
    at: 30,
    swing,
    lead: 'You and Ann lost the game at move 30.',
    text:
      'Your standing order took Takeda. The chance to win fell from 80% to 2% for you and Ann. ' +
      'It hurt Cy. Taking the leader card was better.',
  })
  expect(later.lead).toBe('Your moves cost Cy most, above all move 30.')
  expect(later.text).toMatch(
    /90% to 40% for Cy.*back at 90% after move 33, but stayed under 5% from move 38 on\.$/,
  )
})

test('a market that ends a chance is not told as the move before it', () => {
  const fall = { ...swing, after: { chances: [0.8, 0.17, 0.9] } }
  const all = [{ seat: 1, blame: 1, swing: fall, decisive: false, hopelessFrom: 30 }]
  expect(defeats(toldTo(0), { defeats: all, inherited: 0 })[0].text).toMatch(
    /to 17% for Bo\. .* better for Bo\. For Bo the market that followed took the chance under 5%/,
  )
})

test('a turning point names whoever gained what another lost', () => {
  const passed = { ...swing, before: { chances: [0, 1, 0] }, after: { chances: [0, 0, 1] } }
  expect(turningPoint(toldTo(0), { choices: [] }, passed).text).toContain(
    'fell from 100% to 0% for Bo, and rose from 0% to 100% for Cy.',
  )
})

test('a market is told apart from the move whose number it has', () => {
  expect(turningPoint(toldTo(0), review, { ...swing, type: 'cards' }).text).toMatch(
    /^After move 30, the market turned up/,
  )
})

test('a move is said to have helped or sunk the others', () => {
  const before = { chances: [0.5, 0.8, 0.5] }
  const after = { chances: [0.04, 0.4, 0.7] }
  const felt = { ...swing, cause: null, before, after }
  expect(swingSentences(toldTo(1), felt, [1]).join(' ')).toContain('It sank Ann, and helped Cy.')
  expect(momentText(toldTo(1), felt, 1)).toBe(
    'You took Takeda. Your chance: 80% → 40%. It sank Ann.',
  )
  expect(momentText(toldTo(1), felt, 2)).toContain('Cy’s chance: 50% → 70%.')
})

test('the summary tells up to three moments, each once, and then luck or choice', () => {
  for (const { seat, swing: blamed } of review.defeats) {
    const moments = momentsFor(review, seat)
    expect(moments).toContainEqual(blamed)
    expect(moments.length).toBeLessThanOrEqual(3)
    expect(new Set(moments.map(({ type, move }) => `${type} ${move}`)).size).toBe(moments.length)
  }
  const split = { seat: 0, start: 0.6, end: 0, cards: -0.4, own: -0.2, orders: 0, others: [0, 0] }
  const luck = (blame) => luckText(toldTo(0), { splits: [split], defeats: [{ seat: 0, blame }] }, 0)
  expect(luck('cards')).toBe('Luck. The cards cost you most.')
  expect(luck(0)).toBe('Choice. Your own moves cost you most.')
})

test('a winner’s summary has their own best move, and no moment that left them as they were', () => {
  const gain = {
    ...swing,
    move: 5,
    before: { chances: [0, 0.5, 0] },
    after: { chances: [0, 0.7, 0] },
  }
  const others = {
    ...swing,
    seat: 2,
    subject: 0,
    after: { chances: swing.before.chances.with(0, 0) },
  }
  const choices = [{ move: 5, seat: 1, mark: null, swings: [gain] }]
  expect(momentsFor({ choices, defeats: [], turningPoints: [others] }, 1)).toEqual([gain])
})

test('an uncertain figure says so, in the summary and in the story', () => {
  const unsure = { ...swing, error: 0.065, unsure: true }
  expect(momentText(toldTo(1), unsure, 1)).toMatch(/80% → 2%\. \(uncertain: ±13 points\)/)
  expect(swingSentences(toldTo(1), unsure, [1])[1]).toMatch(/2% for you\. \(uncertain: ±13/)
})

test('a loss that has no mark is no moment', () => {
  const unmarked = { choices: [], defeats: [{ seat: 1, swing }], turningPoints: [swing] }
  expect(momentsFor(unmarked, 1)).toEqual([])
})

test('what a move did to others does not read as its player’s error', () => {
  const after = { chances: [0.3, 0.79, 0.9] }
  const harm = { ...swing, subject: 0, cause: null, after, differences: [] }
  expect(turningPoint(toldTo(0), { choices: [] }, harm).text).toBe(
    'Bo took Takeda. That was no mistake for Bo. The chance to win fell from 80% to 30% for you. ' +
      'Bo could have helped you by choosing the leader card.',
  )
})

test.each(['ja', 'zh-Hant', 'en'])('in %s, every mark is explained in full', (language) => {
  const marked = review.choices.filter(({ mark }) => mark)
  const stories = marked.map(({ move, seat }) =>
    choiceStory(toldTo(seat, language), review, move).join(),
  )
  expect(stories).not.toHaveLength(0)
  for (const story of stories) expect(story).toMatch(/\d%.*\d%/)
  expect(stories.join()).not.toMatch(/review\.|undefined|NaN/)
})
