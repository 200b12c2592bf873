import { mkdir, rename, rm, stat, statfs } from 'node:fs/promises'
import { join } from 'node:path'
import { setImmediate } from 'node:timers/promises'
import { makeDatabase, type Database } from './database.ts'
import type { RunQuery } from './driver.ts'
import {
  blameFolder,
  FOLDER,
  holdsDatabase,
  requireWhole,
  requireWritable,
  watchPlace,
} from './embedded-folder.ts'
import { embeddedSession, SPOOL, type Turn } from './embedded-session.ts'
import { DatabaseAway, UnusedDatabase } from './errors.ts'
import { ForeignFolder, lockFolder } from './lock.ts'
import { startPglite } from './pglite.ts'

const UPKEEP_MS = 10 * 60 * 1000
/** Recovery may have to begin a new log file, of 16 MB. */
const ROOM_TO_RECOVER = 20e6

export async function openEmbedded(dataDir: string, { create = true } = {}): Promise<Database> {
  try {
    if (!create && !holdsDatabase(dataDir)) throw new UnusedDatabase(`in ${dataDir}`)
    return await openFolder(dataDir)
  } catch (error) {
    throw blameFolder(dataDir, error)
  }
}

async function openFolder(dataDir: string): Promise<Database> {
  await mkdir(dataDir, { recursive: true, mode: 0o700 })
  const lock = await lockFolder(dataDir)
  try {
    const folder = join(dataDir, FOLDER)
    if (!holdsDatabase(dataDir)) await initialise(folder)
    // Root would leave files there that the folder's owner could not write to.
    if (process.getuid?.() === 0 && (await stat(folder)).uid !== 0) throw new ForeignFolder(folder)
    requireWritable(folder)
    requireWhole(folder)
    await rm(join(folder, SPOOL), { recursive: true, force: true })
    const { reserve, close } = await oneConnection(folder)
    const run: RunQuery = async (text, parameters) => {
      const turn = await reserve()
      return turn.run(text, parameters).finally(turn.release)
    }

    // Nothing else vacuums or checkpoints a single-process PostgreSQL.
    const upkeep = setInterval(() => {
      for (const chore of ['vacuum analyze', 'checkpoint']) run(chore, []).catch(() => undefined)
    }, UPKEEP_MS).unref()

    return makeDatabase(
      { run, reserve },
      {
        kind: 'embedded',
        lock,
        session: async () => embeddedSession(await reserve(), folder),
        async close() {
          clearInterval(upkeep)
          await close().finally(() => lock.release())
        },
      },
    )
  } catch (error) {
    await lock.release()
    throw error
  }
}

/** Made aside and renamed, so that a kill during the first start leaves no half database. */
async function initialise(folder: string): Promise<void> {
  const draft = `${folder}.new`
  await rm(draft, { recursive: true, force: true })
  await mkdir(draft)
  await (await startPglite(draft)).close()
  await rename(draft, folder)
}

/** Statements and transactions take turns. After a crash, the next turn starts PostgreSQL again. */
async function oneConnection(
  folder: string,
): Promise<{ reserve: () => Promise<Turn>; close: () => Promise<void> }> {
  let pg = await startPglite(folder)
  const displaced = watchPlace(folder)
  let closed = false
  let queue = Promise.resolve()
  const nextTurn = (): Promise<() => void> =>
    new Promise((granted) => {
      queue = queue.then(() => new Promise((release) => granted(release)))
    })

  async function recover(): Promise<void> {
    const { bavail, bsize } = await statfs(folder)
    if (bavail * bsize < ROOM_TO_RECOVER)
      throw new DatabaseAway(new Error('No space left on device'))
    pg = await startPglite(folder)
  }

  return {
    async reserve() {
      const release = await nextTurn()
      // A statement waits for no I/O, so a run of them would keep every socket and timer unheard.
      await setImmediate()
      try {
        if (closed) throw new DatabaseAway(new Error('it is closed'))
        const away = displaced()
        if (away) throw away
        if (pg.crashed) await recover()
        return { run: pg.run, runOnce: pg.runOnce, release }
      } catch (error) {
        release()
        throw error
      }
    },
    async close() {
      const release = await nextTurn()
      closed = true
      if (displaced()) pg.abandon()
      await pg.close().finally(release)
    },
  }
}
