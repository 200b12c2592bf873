import { byFaction, resolveRules, STANDARD_CARDS, type Rules } from '@nobunaga/engine'
import fc from 'fast-check'
import { expect, test } from 'vitest'
import { NEWCOMER, ratingOf, skillsAfter } from '../../src/league/ratings/rating.ts'

const RIVALS = { victory: 'top-general' } as const
const three = [NEWCOMER, NEWCOMER, NEWCOMER]

const game = (margins: number[], rules: Partial<Rules> = {}, standIn = false) => ({
  rules: resolveRules(rules),
  size: margins.length,
  players: margins.map((margin, n) => ({ margin, standIn: standIn && n === 0 })),
})
const ratingsBy = (...given: Parameters<typeof game>) =>
  skillsAfter(three, game(...given)).map((skill) => ratingOf(skill).rating)

test('rivals are rated by finishing order alone, and are provisional for some six games of three', () => {
  expect(ratingsBy([-3, 9, 0], RIVALS)).toEqual([1342, 1658, 1500])
  expect(ratingsBy([1, 3, 2], RIVALS)).toEqual([1342, 1658, 1500])
  expect(ratingsBy([4, 4, 0], RIVALS)).toEqual([1579, 1579, 1342])
  const after = (games: number) =>
    Array(games)
      .fill(game([0, 0, 0], RIVALS))
      .reduce(skillsAfter, three)
  expect([5, 7].map((games) => ratingOf(after(games)[0]).provisional)).toEqual([true, false])
})

test('against Nobunaga every win is alike, a tie is a loss, and a harder table is worth more', () => {
  const [narrow, wide, tied] = ratingsBy([1, 20, 0])
  expect(narrow).toBe(wide)
  expect(narrow).toBeGreaterThan(1500)
  expect(tied).toBeLessThan(1500)
  expect(ratingsBy([1, 1, 1], { headStart: 5 })[0]).toBeGreaterThan(narrow)
  expect(ratingsBy([1, 1, 1], { secondPreparation: 'full' })[0]).toBeLessThan(narrow)
})

test('bots measure Nobunaga’s strength with other cards', () => {
  const win = (cards) => ratingsBy([1, 1, 1], { cards })[0]
  const doubled = byFaction((faction) => {
    const { count, first, second } = STANDARD_CARDS[faction]
    return { count, first: 2 * first, second: 2 * second }
  })
  const level = byFaction(() => ({ count: 10, first: 4, second: 4 }))
  const worthless = byFaction(() => ({ count: 10, first: 0, second: 0 }))
  // Stored ratings stand on these. If the easy bot changes them, have a migration rate groups anew.
  expect([STANDARD_CARDS, doubled, level, worthless].map(win)).toEqual([1610, 1615, 1646, 1664])
})

test.each([{}, RIVALS])('the stand-in loses for a player, and never wins for them: %o', (rules) => {
  expect(skillsAfter(three, game([5, 1, -1], rules, true))[0]).toEqual(NEWCOMER)
  expect(ratingsBy([5, 1, -1], rules, true).slice(1)).toEqual(ratingsBy([5, 1, -1], rules).slice(1))
  expect(ratingsBy([-5, 1, 2], rules, true)).toEqual(ratingsBy([-5, 1, 2], rules))
})

test('helping friends past Nobunaga never costs rating, in that game or in any later one', () => {
  const margin = fc.integer({ min: -20, max: 20 })
  const evening = fc.record({
    rules: fc.record({
      secondPreparation: fc.constantFrom('top-up' as const, 'full' as const),
      headStart: fc.integer({ min: 0, max: 20 }),
    }),
    margins: fc.array(margin, { minLength: 5, maxLength: 5 }),
    gifts: fc.array(fc.nat(25), { minLength: 5, maxLength: 5 }),
  })
  const skill = fc.record({
    mu: fc.integer({ min: 0, max: 50 }),
    sigma: fc.integer({ min: 1, max: 8 }),
  })
  const friends = fc.array(skill, { minLength: 2, maxLength: 5 })
  fc.assert(
    fc.property(friends, fc.array(evening, { minLength: 1 }), (skills, evenings) => {
      let selfish = skills
      let helpful = skills
      for (const { rules, margins, gifts } of evenings) {
        const [mine, ...theirs] = margins.slice(0, skills.length)
        // I give up any points but the one that I win by.
        const left = mine > 0 ? Math.max(1, mine - gifts[0]) : mine - gifts[0]
        const helped = theirs.map((points, n) => points + gifts[n + 1])
        selfish = skillsAfter(selfish, game([mine, ...theirs], rules))
        helpful = skillsAfter(helpful, game([left, ...helped], rules))
        expect(helpful[0].mu).toBeGreaterThanOrEqual(selfish[0].mu)
      }
    }),
    { seed: 1582, numRuns: 300 },
  )
})
