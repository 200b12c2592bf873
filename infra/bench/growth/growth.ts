import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { mkdtempSync, rmSync, statfsSync, statSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { NEUTRAL_FOLDER, PROGRAM } from '../../../apps/server/test/support/process.ts'
import { withPostgres, withSql } from '../database.ts'
import { figure, printTable, timed } from '../figures.ts'
import { memoryMb } from '../usage.ts'
import { fill, makeModels } from './fill.ts'
import { timeOperations } from './operations.ts'

/** The database, its log and a backup. */
const DISK_BYTES_A_GAME = 20_000
const LARGEST_EMBEDDED = 100_000

type Env = Record<string, string>

/** One database grows through the sizes. The smaller ones are also restored into an embedded one. */
export async function growth(args: readonly string[]): Promise<void> {
  const sizes = args.length > 0 ? args.map(Number) : [10_000, 100_000, 1_000_000]
  const { bavail, bsize } = statfsSync(tmpdir())
  const needed = Math.max(...sizes) * DISK_BYTES_A_GAME
  if (bavail * bsize < needed)
    throw new Error(`This needs ${figure(needed / 1e9)} GB free in ${tmpdir()}`)

  await withPostgres(async (fresh) => {
    const DATABASE_URL = await fresh()
    await makeModels(DATABASE_URL)
    for (const [step, games] of sizes.entries()) {
      await fill(DATABASE_URL, sizes[step - 1] ?? 0, games)
      const folder = mkdtempSync(join(tmpdir(), 'nobunaga-growth-'))
      try {
        await measure({ DATABASE_URL }, games, folder)
      } finally {
        rmSync(folder, { recursive: true })
      }
    }
  })
}

async function measure(
  env: { DATABASE_URL: string },
  games: number,
  folder: string,
): Promise<void> {
  const title = `${figure(games)} games`
  const file = join(folder, 'backup')
  const [stored] = await withSql(
    env.DATABASE_URL,
    (sql) => sql`select pg_database_size(current_database()) as bytes`,
  )
  printTable(`${title} in ${figure(stored?.bytes / 1e9)} GB: medians in ms`, [
    await timeOperations(env, games),
  ])
  const commands = [await command(env, 'backup', file), await command(env, 'verify')]
  printTable(`${title}, with a backup of ${figure(statSync(file).size / 1e6)} MB`, commands)
  if (games > LARGEST_EMBEDDED) return

  const embedded = { DATA_DIR: join(folder, 'data') }
  printTable(`${title}, embedded`, [await command(embedded, 'restore', file)])
  printTable(`${title}, embedded: medians in ms`, [await timeOperations(embedded, games)])
}

async function command(env: Env, ...args: string[]): Promise<Record<string, string | number>> {
  const child = spawn(process.execPath, [PROGRAM, ...args], {
    cwd: NEUTRAL_FOLDER,
    env,
    stdio: ['ignore', 'ignore', 'inherit'],
  })
  let peak = 0
  const watching = setInterval(() => (peak = memoryMb(child.pid as number, 'VmHWM') || peak), 50)
  const ms = await timed(() => once(child, 'exit'))
  clearInterval(watching)
  if (child.exitCode !== 0) throw new Error(`nobunaga ${args[0]} failed`)
  return { Command: args[0] as string, Seconds: ms / 1000, 'Peak memory, MB': peak }
}
