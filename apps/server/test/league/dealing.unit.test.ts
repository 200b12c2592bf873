import { expect, test } from 'vitest'
import { Random } from '../../../../packages/bots/src/random.ts'
import { absenceOf } from '../../src/league/seasons/absence.ts'
import { planOf } from '../../src/league/seasons/plan.ts'
import { roundsOf, tableSizes } from '../../src/league/seasons/rounds.ts'
import { stepOf } from '../../src/league/seasons/step.ts'

const DAY = 86_400_000
const SIZES = Array.from({ length: 49 }, (_, n) => n + 2)

const membersOf = (count: number) => Array.from({ length: count }, (_, n) => `p${n}`)
const spread = (counts: number[]) => Math.max(...counts) - Math.min(...counts)
const gamesOf = (player: string, tables) => tables.filter((table) => table.includes(player)).length

function seeded(seed: number) {
  const random = new Random(seed)
  return (bound: number) => random.below(bound)
}

function pairsIn(tables): string[] {
  return tables.flatMap((table) => table.flatMap((a) => table.flatMap((b) => (a < b ? a + b : []))))
}

/** Deals a whole season, holds it to what every season promises, and gives its meetings. */
function meetings(count: number, games: number) {
  const players = membersOf(count)
  const plan = planOf({ games, players, away: [] }, [], seeded(count))
  expect(players.map((player) => gamesOf(player, plan))).toEqual(players.map(() => games))
  expect(plan.filter((table) => table.length < Math.min(count, 3) || table.length > 5)).toEqual([])
  const leads = players.map((player) => plan.filter(([leader]) => leader === player).length)
  expect(spread(leads)).toBeLessThanOrEqual(1)
  return pairsIn(plan)
}

test('six play at three and three, and seven at three and four', () => {
  expect([2, 5, 6, 7, 8, 9, 10].map(tableSizes)).toEqual([
    ...[[2], [5], [3, 3], [3, 4], [4, 4], [3, 3, 3], [3, 3, 4]],
  ])
})

test.each(SIZES)(
  '%i members play and lead equally often, and meet as many as they can',
  (count) => {
    const pairs = (count * (count - 1)) / 2
    const aRound = tableSizes(count).reduce((sum, size) => sum + (size * (size - 1)) / 2, 0)
    expect(new Set(meetings(count, Math.ceil((1.5 * pairs) / aRound))).size).toBe(pairs)

    const few = meetings(count, Math.max(1, Math.floor((0.4 * pairs) / aRound)))
    expect(new Set(few).size).toBe(few.length)
  },
)

test.each([
  [6, 4],
  [7, 3],
  [8, 3],
  [9, 4],
])('%i members all meet in %i games, the fewest in which they can', (count, games) => {
  expect(new Set(meetings(count, games)).size).toBe((count * (count - 1)) / 2)
})

test('two take the first lead in turn', () => {
  const plan = planOf({ games: 4, players: ['a', 'b'], away: [] }, [], seeded(1))
  expect(plan.map(([leader]) => leader).join('')).toMatch(/^(ab|ba){2}$/)
})

test('five of six play on while one is away, and keep enough games for two tables of three', () => {
  const field = { games: 2, players: membersOf(6), away: ['p0'] }
  const meanwhile = planOf(field, [], seeded(1))
  const afterwards = planOf({ ...field, away: [] }, meanwhile, seeded(1))
  expect([...meanwhile, ...afterwards].map(({ length }) => length)).toEqual([5, 4, 3])
})

test('six, with one away and one gone, wait for two tables of three', () => {
  const dealt = [
    ['p0', 'p1', 'p5'],
    ['p2', 'p3', 'p4'],
    ['p1', 'p2', 'p3', 'p4'],
  ]
  const field = { games: 3, players: membersOf(5), away: ['p0'] }
  expect(planOf(field, dealt, seeded(1))).toEqual([])
  expect(planOf({ ...field, away: [] }, dealt, seeded(1)).map(({ length }) => length)).toEqual([
    3, 3,
  ])
})

test('there are no more duels than it takes, whoever is away meanwhile', () => {
  const chance = seeded(1)
  for (let n = 0; n < 2000; n++) {
    const owed = new Map(membersOf(2 + chance(6)).map((id) => [id, chance(5)]))
    const seats = [...owed.values()].reduce((sum, games) => sum + games)
    const most = Math.max(...owed.values())
    if (seats < 2 * most) continue
    const meanwhile = roundsOf(
      owed,
      [...owed.keys()].filter(() => !chance(3)),
    )
    const left = new Map([...owed].map(([id, games]) => [id, games - gamesOf(id, meanwhile)]))
    const rounds = [...meanwhile, ...roundsOf(left, [])]
    expect(rounds.flat()).toHaveLength(seats)
    // Whoever is owed most needs two opponents a game, and each that is lacking makes a duel.
    expect(rounds.filter(({ length }) => length === 2)).toHaveLength(Math.max(0, 3 * most - seats))
  }
})

test.each([
  [12, 6],
  [50, 30],
])('%i members still all meet in %i games that are planned again', (count, games) => {
  const field = { games, players: membersOf(count), away: [] }
  const dealt = planOf({ ...field, games: 1 }, [], seeded(1))
  const pairs = pairsIn([...dealt, ...planOf(field, dealt, seeded(2))])
  expect(new Set(pairs).size).toBe((count * (count - 1)) / 2)
})

/** A day at a time: some tables end, and `mishap` may change the members. */
function playSeason(count: number, games: number, seed: number, mishap) {
  const chance = seeded(seed)
  const entrants = membersOf(count).map((id) => ({ id, isMember: true, sitsOut: false }) as any)
  const tables = []
  for (let now = DAY, plan = null; now < 400 * DAY; now += DAY) {
    mishap(entrants[chance(count)], now, chance, entrants)
    const step = stepOf({ games, plan }, entrants, tables, { now, chance })
    if (step.isOver) return { entrants, dealt: tables.map(({ players }) => players) }
    plan = step.plan
    for (const entrant of entrants) entrant.absence = absenceOf(entrant, now)
    const absent = entrants.filter((one) => !one.isMember || one.awayUntil > now)
    expect(absent.filter(({ id }) => step.ready.flat().includes(id))).toEqual([])
    tables.push(...step.ready.map((players) => ({ players, status: 'playing' })))
    expect(stepOf({ games, plan }, entrants, tables, { now, chance }).ready).toEqual([])
    for (const table of tables) if (chance(2)) table.status = chance(10) ? 'finished' : 'cancelled'
  }
  throw new Error(`The season of ${count} has stalled`)
}

const SOME_SIZES = [2, 3, 4, 5, 6, 7, 8, 11, 19, 50]

test.each(SOME_SIZES)('holidays cost none of %i members a game', (count) => {
  for (const games of [1, 2, 4]) {
    const { dealt } = playSeason(count, games, count + games, (member, now, chance) => {
      if (now < 6 * DAY && chance(2)) member.awayUntil = new Date(now + (1 + chance(14)) * DAY)
    })
    expect(membersOf(count).map((id) => gamesOf(id, dealt))).toEqual(Array(count).fill(games))
  }
})

test('holiday after holiday holds a season for no more than 30 days', () => {
  let days = 0
  const { dealt } = playSeason(4, 1, 1, (_member, now, _chance, [first]) => {
    days++
    first.awayUntil = new Date(now + 2 * DAY)
  })
  expect(dealt.flat().sort()).toEqual(['p1', 'p2', 'p3'])
  expect(days).toBeGreaterThan(29)
  expect(days).toBeLessThan(40)
})

test.each(SOME_SIZES)('leavers do not stall %i members, and leave at most one short', (count) => {
  const { entrants, dealt } = playSeason(count, 3, count, (member, now, chance) => {
    if (now < 8 * DAY && !chance(3)) member.isMember = false
  })
  const games = entrants.filter(({ isMember }) => isMember).map(({ id }) => gamesOf(id, dealt))
  expect(games.filter((one) => one > 3)).toEqual([])
  expect(games.filter((one) => one < 3).length).toBeLessThanOrEqual(1)
})
