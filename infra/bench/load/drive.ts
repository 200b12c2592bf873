import { setTimeout as sleep } from 'node:timers/promises'
import { cpuMs } from '../usage.ts'
import { median, quantile, times } from '../figures.ts'

/** Four players with a socket each, who play one game after another. */
export interface Table {
  /** Opens games ahead, so that the timed part holds only moves and the change of game. */
  stock(games: number): Promise<void>
  playing(): boolean
  nextGame(): Promise<void>
  /** Resolves to the instant at which the last socket saw the move. */
  move(): Promise<number>
  bytes(): { pushed: number; all: number }
  close(): void
}

export interface System {
  readonly name: string
  readonly pids: readonly number[]
  table(n: number): Promise<Table>
  /** Holds the server still while another system is measured, if it has work of its own. */
  freeze?(frozen: boolean): void
  stop(): Promise<void>
}

export interface Round {
  readonly moves: number
  readonly rate: number
  readonly median: number
  readonly p99: number
  readonly cpu: number
  readonly pushed: number
  readonly wire: number
}

export const TABLES = 50
/** A little under what four people choose in a game. */
const MOVES_A_GAME = 35

export async function seatTables(system: System, count = TABLES): Promise<Table[]> {
  return times(count, (n) => system.table(n))
}

export async function stockFor(tables: readonly Table[], moves: number): Promise<void> {
  const games = Math.ceil(moves / tables.length / MOVES_A_GAME)
  await Promise.all(
    tables.map(async (table) => {
      await table.stock(games)
      if (!table.playing()) await table.nextGame()
    }),
  )
}

/** Each table moves as soon as all have seen its last move, or once every `gapMs`. */
export async function drive(
  system: System,
  tables: readonly Table[],
  seconds: number,
  gapMs = 0,
): Promise<Round> {
  const read = (): [number, number, number] => [
    system.pids.reduce((sum, pid) => sum + cpuMs(pid), 0),
    tables.reduce((sum, table) => sum + table.bytes().pushed, 0),
    tables.reduce((sum, table) => sum + table.bytes().all, 0),
  ]
  const before = read()
  const start = performance.now()
  const waits = [] as number[]
  await Promise.all(
    tables.map(async (table, n) => {
      let due = start + (gapMs * n) / tables.length
      while (Math.max(due, performance.now()) < start + seconds * 1000) {
        if (!table.playing()) await table.nextGame()
        if (gapMs) await sleep(Math.max(due - performance.now(), 0))
        const sent = performance.now()
        waits.push((await table.move()) - sent)
        due += gapMs
      }
    }),
  )
  const elapsed = (performance.now() - start) / 1000
  const [cpu = 0, pushed = 0, wire = 0] = read().map(
    (now, n) => (now - (before[n] ?? 0)) / waits.length,
  )
  return {
    moves: waits.length,
    rate: waits.length / elapsed,
    median: median(waits),
    p99: quantile(waits, 0.99),
    cpu,
    pushed,
    wire,
  }
}
