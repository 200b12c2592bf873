import { rmSync } from 'node:fs'
import { ok, type Client, type Reply } from '../../../apps/server/test/support/client.ts'
import { freshDataDir } from '../../../apps/server/test/support/template.ts'
import { withPostgres } from '../database.ts'
import { figure, printTable } from '../figures.ts'
import type { Cases, Write } from './case.ts'
import { accountCases } from './cases/accounts.ts'
import { clubCases } from './cases/clubs.ts'
import { groupCases } from './cases/groups.ts'
import { moderationCases } from './cases/moderation.ts'
import { noticeCases } from './cases/notices.ts'
import { playCases } from './cases/play.ts'
import { availabilityCases } from './cases/availability.ts'
import { studyCases } from './cases/study.ts'
import { tableCases } from './cases/tables.ts'
import { CROWDS } from './crowds.ts'
import { Rig } from './rig.ts'
import { World } from './world.ts'

/** A write in the table of routes that has no case here fails to compile. */
const CASES: Cases = {
  ...availabilityCases,
  ...accountCases,
  ...tableCases,
  ...playCases,
  ...studyCases,
  ...groupCases,
  ...clubCases,
  ...moderationCases,
  ...noticeCases,
  'DELETE /me': () => ({}),
}

/** The CPU time of a case, and for a request that of sending it again. */
type Costs = Map<string, number[]>

const DATABASES: Record<
  string,
  (work: (env: Record<string, string>) => Promise<void>) => Promise<void>
> = {
  postgres: (work) => withPostgres(async (fresh) => work({ DATABASE_URL: await fresh() })),
  async embedded(work) {
    const folder = await freshDataDir()
    await work({ DATA_DIR: folder }).finally(() => rmSync(folder, { recursive: true }))
  },
}

/**
 * The CPU time that each write costs the server's thread, with its jobs, for an account at the
 * limits. An argument names a database, or is part of the names of the cases to run.
 */
export async function writes(args: readonly string[]): Promise<void> {
  const filters = args.filter((arg) => !(arg in DATABASES))
  // The crowds come first, as the last write erases the player.
  const names = [...Object.keys(CROWDS), ...Object.keys(CASES)].filter(
    (name) => filters.length === 0 || filters.some((filter) => name.includes(filter)),
  )
  if (names.length === 0) throw new Error(`No case has ${filters.join(' or ')} in its name`)

  const columns = new Map<string, Costs>()
  for (const [database, withDatabase] of Object.entries(DATABASES))
    if (args.includes(database) || filters.length === args.length)
      await withDatabase(async (env) => void columns.set(database, await measure(env, names)))
  print(names, columns)
}

async function measure(database: Record<string, string>, names: readonly string[]): Promise<Costs> {
  const rig = await Rig.start(database)
  try {
    const world = await World.build(rig)
    const costs: Costs = new Map()
    for (const name of names) {
      const crowd = CROWDS[name]
      const cost = crowd ? [await crowd(world)] : await costsOf(name as Write, world)
      console.error(`${name}: ${cost.map(figure).join(', ')}`)
      costs.set(name, cost)
    }
    return costs
  } finally {
    await rig.stop()
  }
}

/** The second time, it may well be refused or have nothing to do. */
async function costsOf(name: Write, world: World): Promise<number[]> {
  const request: { by?: Client; params?: Record<string, unknown>; body?: unknown } =
    await CASES[name](world)
  const { by = world.player, params = {}, body } = request
  const [method, route] = name.split(' ') as [string, string]
  const path = route.replace(/:(\w+)/g, (_, param: string) => String(params[param]))
  const send = (): Promise<Reply> => by.request(method, path, body)
  return [await world.rig.costOf(() => ok(send())), await world.rig.costOf(send)]
}

function print(names: readonly string[], columns: ReadonlyMap<string, Costs>): void {
  const most = (name: string): number =>
    Math.max(...[...columns.values()].flatMap((costs) => costs.get(name) ?? []))
  const rows = names
    .toSorted((a, b) => most(b) - most(a))
    .map((Write) => {
      const cells = [...columns].flatMap(([database, costs]) => {
        const [first = '', again = ''] = costs.get(Write) ?? []
        return [
          [database, first],
          [`${database}, again`, again],
        ]
      })
      return { Write, ...Object.fromEntries(cells) }
    })
  printTable('CPU time of the server’s thread for a write and its jobs, in ms', rows)
}
