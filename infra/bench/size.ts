import { setTimeout as sleep } from 'node:timers/promises'
import { storedBytes, withPostgres } from './database.ts'
import { median, printTable } from './figures.ts'
import { seatTables, TABLES, type System } from './load/drive.ts'
import { startPeer } from './systems/peer.ts'
import { startProduct } from './systems/product.ts'

const STRETCHES = ['1 to 10', '11 to 20', '21 to 30', '31 to the end']

/**
 * What a finished game of four adds to the database, indexes included and analysis aside, and what
 * a move pushes as the game's log gets longer.
 */
export function size(): Promise<void> {
  return withPostgres(async (fresh) => {
    const ours = await fresh()
    const theirs = await fresh()
    const rows = [
      await measure(await startProduct({ DATABASE_URL: ours }), ours, 20),
      await measure(await startPeer(theirs, false), theirs, 3),
    ]
    printTable('Bytes stored a game, and the median of the bytes pushed a move', rows)
  })
}

async function measure(
  system: System,
  url: string,
  batches: number,
): Promise<Record<string, string | number>> {
  const tables = await seatTables(system)
  const pushes = STRETCHES.map((): number[] => [])
  // A live database is vacuumed as it goes, and reuses the room of old row versions.
  async function playBatch(): Promise<number> {
    await Promise.all(
      tables.map(async (table) => {
        await table.nextGame()
        for (let made = 0; table.playing(); made++) {
          const before = table.bytes().pushed
          await table.move()
          const stretch = Math.min(Math.floor(made / 10), STRETCHES.length - 1)
          pushes[stretch]?.push(table.bytes().pushed - before)
        }
      }),
    )
    // The peer pushes a move before it has stored it.
    await sleep(200)
    return storedBytes(url, ['judgements'])
  }
  try {
    const first = await playBatch()
    let last = first
    for (let batch = 0; batch < batches; batch++) last = await playBatch()
    const games = batches * TABLES
    return {
      System: system.name,
      Games: games,
      'Bytes a game': (last - first) / games,
      ...Object.fromEntries(STRETCHES.map((name, n) => [`Moves ${name}`, median(pushes[n] ?? [])])),
    }
  } finally {
    for (const table of tables) table.close()
    await system.stop()
  }
}
