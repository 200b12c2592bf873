import { Random } from '@nobunaga/bots'
import { shuffled, type Chance } from '@nobunaga/engine'
import { tableSizes } from './rounds.ts'

/** The players of one table. */
export type Seating = readonly string[]

const TRIES_A_SEAT = 400
/** The server does nothing else meanwhile. */
const MOST_TRIES = 120_000
/** One holiday has all of a player's seasons planned again. */
const MOST_TRIES_AGAIN = 6000
/** Two who never meet weigh more than two who meet once too often. */
const NEVER_MET = 4
/** At first, a swap that costs this much is taken about one time in three. */
const HEAT = 1.5
/** A run begins at full heat if it has one in so many of the tries that it wants. */
const HOT_RUN = 4
const GRAIN = 1024
const SEEDS = 2 ** 31

/**
 * Seats each round's players so that their meetings, `earlier` ones included, are spread evenly. No
 * formula does that for every number of players, so a greedy seating is bettered by annealing.
 */
export function mixed(
  rounds: readonly (readonly string[])[],
  earlier: readonly Seating[],
  chance: Chance,
): Seating[] {
  const players = [...new Set([...rounds.flat(), ...earlier.flat()])]
  const numbers = new Map(players.map((player, n) => [player, n]))
  const numbered = (some: Seating): number[] => some.map((player) => numbers.get(player) as number)
  const meetings = new Meetings(players.length, earlier.map(numbered))
  // The caller's chance may be the system's, which is too slow for so many draws.
  const random = new Random(chance(SEEDS))
  const draw: Chance = (below) => random.below(below)

  const plan = rounds.map((round) => seated(shuffled(numbered(round), draw), meetings))
  const open = plan.filter((round) => round.length > 1)
  anneal(open, meetings, earlier.length > 0 ? MOST_TRIES_AGAIN : MOST_TRIES, draw)
  return plan.flat().map((table) => table.map((player) => players[player] as string))
}

/** Gives each seat to whoever has met those at its table least. */
function seated(waiting: number[], meetings: Meetings): number[][] {
  return tableSizes(waiting.length).map((size) => {
    const table: number[] = []
    while (table.length < size) {
      const costs = waiting.map((player) => meetings.costOfJoining(table, player))
      const [next] = waiting.splice(costs.indexOf(Math.min(...costs)), 1)
      meetings.join(table, next as number)
    }
    return table
  })
}

/** Swaps players between the tables of a round. */
function anneal(rounds: number[][][], meetings: Meetings, most: number, chance: Chance): void {
  const wanted = TRIES_A_SEAT * rounds.flat(2).length
  const tries = Math.min(wanted, most)
  // A short run could not mend what much heat would undo.
  const firstHeat = HEAT * Math.min(1, (HOT_RUN * tries) / wanted)
  const pick = <T>(items: readonly T[]): T => items[chance(items.length)] as T
  for (let left = tries; left > 0; left--) {
    const round = pick(rounds)
    const here = pick(round)
    const there = pick(round)
    if (here === there) continue
    const a = chance(here.length)
    const b = chance(there.length)
    const one = here[a] as number
    const other = there[b] as number
    const cost = meetings.costOf(here, one, other) + meetings.costOf(there, other, one)
    const heat = (firstHeat * left) / tries
    if (cost > 0 && chance(GRAIN) + 1 > GRAIN * Math.exp(-cost / heat)) continue
    meetings.replace(here, a, other)
    meetings.replace(there, b, one)
  }
}

/** How often each two players share a table. */
class Meetings {
  private readonly counts: Int16Array

  constructor(
    private readonly players: number,
    tables: readonly number[][],
  ) {
    this.counts = new Int16Array(players * players)
    for (const table of tables)
      for (const a of table) for (const b of table) if (a < b) this.add(a, b, 1)
  }

  costOfJoining(table: readonly number[], comer: number): number {
    let cost = 0
    for (const other of table) {
      const count = this.count(comer, other)
      cost += unevenness(count + 1) - unevenness(count)
    }
    return cost
  }

  join(table: number[], comer: number): void {
    for (const other of table) this.add(comer, other, 1)
    table.push(comer)
  }

  /** How much less even the meetings become if `comer` takes the seat of `leaver`. */
  costOf(table: readonly number[], leaver: number, comer: number): number {
    let cost = 0
    for (const other of table) {
      if (other === leaver) continue
      const fewer = this.count(leaver, other)
      const more = this.count(comer, other)
      cost += unevenness(fewer - 1) - unevenness(fewer) + unevenness(more + 1) - unevenness(more)
    }
    return cost
  }

  replace(table: number[], seat: number, comer: number): void {
    const leaver = table[seat] as number
    for (const other of table) {
      if (other === leaver) continue
      this.add(leaver, other, -1)
      this.add(comer, other, 1)
    }
    table[seat] = comer
  }

  private count(a: number, b: number): number {
    return this.counts[a * this.players + b] as number
  }

  private add(a: number, b: number, change: number): void {
    const count = this.count(a, b) + change
    this.counts[a * this.players + b] = this.counts[b * this.players + a] = count
  }
}

function unevenness(meetings: number): number {
  return meetings === 0 ? NEVER_MET : meetings * meetings
}
