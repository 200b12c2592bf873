import { MAX_PLAYERS, MIN_PLAYERS } from '@nobunaga/engine'

/** How many games each player has still to be dealt. */
export type Owed = ReadonlyMap<string, number>

/** With two players the first lead decides too much, so three is the least where that can be had. */
const FAIR_TABLE = 3
const USUAL_TABLE = 4

/** Up to five share a table. More sit in fours, and in as few threes as it takes. */
export function tableSizes(players: number): number[] {
  const tables = players <= MAX_PLAYERS ? 1 : Math.ceil(players / USUAL_TABLE)
  return Array.from({ length: tables }, (_, table) => Math.floor((players + table) / tables))
}

/** Who plays in each round, until nothing more can be dealt without those who are `away`. */
export function roundsOf(owed: Owed, away: readonly string[]): string[][] {
  const rounds: string[][] = []
  for (let left = owed; ;) {
    const round = nextRound(left, away)
    if (round.length < MIN_PLAYERS) return rounds
    rounds.push(round)
    left = after(left, round)
  }
}

/** Everyone, but for those who must be kept as opponents for a player who is behind. */
function nextRound(owed: Owed, away: readonly string[]): string[] {
  const present = [...owed]
    .filter(([player, games]) => games > 0 && !away.includes(player))
    .sort(([, a], [, b]) => b - a)
    .map(([player]) => player)
  // Where it cannot come out even in any case, no one is kept waiting.
  if (!comesOutEven(owed)) return present
  const fewest = duelsIn(owed)
  for (let size = present.length; size >= MIN_PLAYERS; size--) {
    const round = present.slice(0, size)
    const left = after(owed, round)
    if (comesOutEven(left) && duelsIn(left) + Number(size < FAIR_TABLE) <= fewest) return round
  }
  return []
}

/** Whether all the games can still be played. */
function comesOutEven(owed: Owed): boolean {
  return seatsShort(owed, MIN_PLAYERS) === 0
}

/** How many tables of two it takes, at the least, to play all the games. */
function duelsIn(owed: Owed): number {
  return seatsShort(owed, FAIR_TABLE)
}

/** The seats that no one could fill, if whoever is owed most were to play at tables of `size`. */
function seatsShort(owed: Owed, size: number): number {
  const games = [...owed.values()]
  return Math.max(0, size * Math.max(0, ...games) - games.reduce((sum, one) => sum + one, 0))
}

function after(owed: Owed, round: readonly string[]): Owed {
  const left = new Map(owed)
  for (const player of round) left.set(player, (left.get(player) ?? 0) - 1)
  return left
}
