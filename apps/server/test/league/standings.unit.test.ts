import { expect, test } from 'vitest'
import { Random } from '../../../../packages/bots/src/random.ts'
import { championsOf, ranked, scoresOf } from '../../src/league/seasons/standings.ts'

const RANKING = 'wins-played-margin'
const MEMBERS = ['Ann', 'Ben', 'Cho', 'Dai', 'Emi', 'Fay']

const standings = (members, games) => ranked(scoresOf(members, games, RANKING), RANKING)
const lost = (user, margin) => ({ user, won: false, margin, byStandIn: false })

function placesAfter(tables) {
  return Object.fromEntries(standings(MEMBERS, tables.flat()).map(({ id, place }) => [id, place]))
}

/** Few wins and margins below zero, as against Nobunaga. */
function someTables(random: Random) {
  const part = (user) => ({
    user,
    won: random.below(6) === 0,
    margin: random.below(12) - 10,
    byStandIn: random.below(8) === 0,
  })
  return Array.from({ length: 1 + random.below(5) }, () =>
    MEMBERS.filter(() => random.below(2)).map(part),
  )
}

test('missing a game never improves a place', () => {
  const random = new Random(1)
  const gains = []
  for (let season = 0; season < 500; season++) {
    const tables = someTables(random)
    const before = placesAfter(tables)
    for (const [n, table] of tables.entries())
      for (const { user } of table) {
        const others = table.filter((part) => part.user !== user)
        const standIn = { user, won: true, margin: 50, byStandIn: true }
        const ways = { 'not dealt': others, 'left to the stand-in': [...others, standIn] }
        for (const [way, instead] of Object.entries(ways))
          if (placesAfter(tables.with(n, instead))[user] < before[user]) gains.push({ season, way })
      }
  }
  expect(gains).toEqual([])
})

test('games that are cancelled, or cut off by an early end, take no one past a player who lost none', () => {
  const random = new Random(2)
  const gains = []
  for (let season = 0; season < 2000; season++) {
    const tables = someTables(random)
    const kept = tables.filter(() => random.below(3))
    const missed = tables.flatMap((table) => (kept.includes(table) ? [] : table))
    const untouched = MEMBERS.filter((id) => !missed.some(({ user }) => user === id))
    const before = placesAfter(tables)
    const after = placesAfter(kept)
    for (const { user } of missed)
      for (const other of untouched) {
        const lead = (places) => Math.sign(places[other] - places[user])
        if (lead(after) > lead(before)) gains.push({ season, user, other })
      }
  }
  expect(gains).toEqual([])
})

test('one defeat does not beat three', () => {
  const games = [lost('Ann', -5), lost('Ben', -9), lost('Ben', -9), lost('Ben', -9)]
  expect(championsOf(standings([], games))).toEqual(['Ben'])
})

test('whoever has not played has the last place, also before any game', () => {
  expect(standings(['Ben', 'Cho'], [lost('Ann', -8)])).toMatchObject([
    { id: 'Ann', place: 1 },
    { id: 'Ben', place: 3 },
    { id: 'Cho', place: 3 },
  ])
  expect(standings(['Ann', 'Ben'], []).map(({ place }) => place)).toEqual([2, 2])
})
