import { setTimeout as sleep } from 'node:timers/promises'
import { withPostgres } from './database.ts'
import { figure, median, printTable, withSpread } from './figures.ts'
import {
  drive,
  seatTables,
  stockFor,
  TABLES,
  type Round,
  type System,
  type Table,
} from './load/drive.ts'
import { startFloor } from './systems/floor.ts'
import { startPeer } from './systems/peer.ts'
import { startProduct } from './systems/product.ts'
import { cpuMs, familyCpuMs } from './usage.ts'

const SYSTEMS: Record<string, (url: string) => Promise<System>> = {
  product: (DATABASE_URL) => startProduct({ DATABASE_URL }),
  rounds: (DATABASE_URL) =>
    startProduct({ DATABASE_URL }, { name: 'Nobunaga, in rounds', pace: 'rounds' }),
  peer: (url) => startPeer(url, false),
  floor: startFloor,
  delta: (url) => startPeer(url, true),
  views: (DATABASE_URL) =>
    startProduct({ DATABASE_URL }, { name: 'Nobunaga, whole views', wholeViews: true }),
  two: (DATABASE_URL) =>
    startProduct({ DATABASE_URL }, { name: 'Nobunaga, two servers', servers: 2 }),
  embedded: () => startProduct({}, { name: 'Nobunaga, embedded' }),
}

const USUAL = ['product', 'rounds', 'views', 'peer', 'floor']

/** V8 is still compiling after four seconds. */
const WARM_UP_ROUNDS = 12
/** Many and short, as a shared machine's speed can halve within ten seconds. */
const ROUNDS = 21
const SECONDS = 1
const GENTLE_GAP_MS = 1000

/** With the CPU time a move of the two that share the server's cores. */
interface FlatOut extends Round {
  readonly databaseCpu: number
  readonly loadCpu: number
}

interface Entrant {
  readonly system: System
  readonly tables: Table[]
  readonly flatOut: FlatOut[]
  readonly gentle: Round[]
  /** Its last rate, by which games are opened ahead. */
  rate: number
}

/** The systems take turns, so that a change in the machine's mood falls on all of them. */
export function speed(names: readonly string[]): Promise<void> {
  return withPostgres(async (fresh, postgres) => {
    const entrants: Entrant[] = []
    try {
      for (const name of names.length > 0 ? names : USUAL) {
        const start = SYSTEMS[name]
        if (!start) throw new Error(`The systems are ${Object.keys(SYSTEMS).join(', ')}`)
        const system = await start(await fresh())
        const entrant: Entrant = { system, tables: [], flatOut: [], gentle: [], rate: 0 }
        entrants.push(entrant)
        entrant.tables.push(...(await seatTables(system)))
        for (let round = 0; round < WARM_UP_ROUNDS; round++) await flatOut(entrant, postgres)
        system.freeze?.(true)
      }
      for (let round = 0; round < ROUNDS; round++)
        for (const entrant of entrants) {
          entrant.system.freeze?.(false)
          // A thawed server first closes the connections that have timed out meanwhile.
          await sleep(500)
          entrant.flatOut.push(await flatOut(entrant, postgres))
          await stockFor(entrant.tables, TABLES)
          entrant.gentle.push(
            await drive(entrant.system, entrant.tables, SECONDS / 2, GENTLE_GAP_MS),
          )
          entrant.system.freeze?.(true)
        }
      report(entrants)
    } finally {
      for (const { system, tables } of entrants) {
        for (const table of tables) table.close()
        await system.stop()
      }
    }
  })
}

async function flatOut(entrant: Entrant, postgres: number): Promise<FlatOut> {
  await stockFor(entrant.tables, 1.25 * entrant.rate * SECONDS + 1)
  const databaseBefore = familyCpuMs(postgres)
  const loadBefore = cpuMs(process.pid)
  const round = await drive(entrant.system, entrant.tables, SECONDS)
  entrant.rate = round.rate
  return {
    ...round,
    databaseCpu: (familyCpuMs(postgres) - databaseBefore) / round.moves,
    loadCpu: (cpuMs(process.pid) - loadBefore) / round.moves,
  }
}

function report(entrants: readonly Entrant[]): void {
  const of = <Key extends string>(rounds: Record<Key, number>[], key: Key): number[] =>
    rounds.map((round) => round[key])
  printTable(
    `${TABLES} tables of 4 sockets: the median of ${ROUNDS} rounds of ${SECONDS} s (least–most)`,
    entrants.map(({ system, flatOut, gentle }) => ({
      System: system.name,
      'Moves a second': withSpread(of(flatOut, 'rate')),
      'p99, ms': withSpread(of(flatOut, 'p99')),
      'CPU a move, ms: server': median(of(flatOut, 'cpu')),
      Database: median(of(flatOut, 'databaseCpu')),
      Load: median(of(flatOut, 'loadCpu')),
      'Pushed, bytes': median(of(flatOut, 'pushed')),
      'On the wire, bytes': median(of(flatOut, 'wire')),
      'Gentle median, ms': withSpread(of(gentle, 'median')),
    })),
  )
  const [first, ...others] = entrants
  if (!first || others.length === 0) return
  const ratio = (a: Round[], b: Round[], key: keyof Round): string =>
    figure(median(a.map((round, n) => round[key] / (b[n] as Round)[key])))
  printTable(
    `${first.system.name}, divided by each of the others: the median of the rounds’ ratios`,
    others.map(({ system, flatOut, gentle }) => ({
      System: system.name,
      'Moves a second': ratio(first.flatOut, flatOut, 'rate'),
      p99: ratio(first.flatOut, flatOut, 'p99'),
      'On the wire': ratio(first.flatOut, flatOut, 'wire'),
      'Gentle median': ratio(first.gentle, gentle, 'median'),
    })),
  )
}
