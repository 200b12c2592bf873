import { existsSync, fsyncSync } from 'node:fs'
import { mkdir, rename, rm } from 'node:fs/promises'
import { join } from 'node:path'
import { PGlite } from '@electric-sql/pglite'
import { NodeFS } from '@electric-sql/pglite/nodefs'
import { makeDatabase, type Database } from './database.ts'
import type { Connections, Run } from './driver.ts'
import { embeddedSession, SPOOL } from './embedded-session.ts'
import { rethrow } from './errors.ts'
import { lockFolder } from './lock.ts'
import type { Session } from './session.ts'

/** Named for the format, as a folder does not open under another minor version of PGlite. */
const FOLDER = 'pglite-0.6'
const UPKEEP_MS = 10 * 60 * 1000

export async function openEmbedded(dataDir: string): Promise<Database> {
  await mkdir(dataDir, { recursive: true, mode: 0o700 })
  const lock = await lockFolder(dataDir)
  try {
    const folder = join(dataDir, FOLDER)
    if (!existsSync(folder)) await initialise(folder)
    await rm(join(folder, SPOOL), { recursive: true, force: true })
    await mkdir(join(folder, SPOOL))
    const pg = await start(folder)
    const connections = oneConnection(pg)

    // Nothing else vacuums or checkpoints a single-process PostgreSQL.
    const upkeep = setInterval(() => {
      for (const chore of ['vacuum analyze', 'checkpoint'])
        connections.run(chore, []).catch(() => undefined)
    }, UPKEEP_MS).unref()

    const close = async (): Promise<void> => {
      clearInterval(upkeep)
      const last = await connections.reserve()
      await pg.close()
      last.release()
      await lock.release()
    }
    const feed = (text: string, blob: Blob): Promise<unknown> =>
      pg.query(text, [], { blob }).catch(rethrow)
    const session = async (): Promise<Session> =>
      embeddedSession({ ...(await connections.reserve()), feed }, folder)
    return makeDatabase(connections, { kind: 'embedded', session, lock, close })
  } catch (error) {
    await lock.release()
    throw error
  }
}

/** Made aside and renamed, so that a kill during the first start leaves no half database. */
async function initialise(folder: string): Promise<void> {
  const draft = `${folder}.new`
  await rm(draft, { recursive: true, force: true })
  await (await start(draft)).close()
  await rename(draft, folder)
}

function start(folder: string): Promise<PGlite> {
  // `-F` turns fsync off, and PGlite's `fdatasync` does nothing.
  const startParams = PGlite.defaultStartParams.filter((flag) => flag !== '-F')
  const settings = ['fsync=on', 'wal_sync_method=fsync', 'shared_buffers=32MB']
  return PGlite.create({
    fs: new SyncingFS(folder),
    startParams: [...startParams, ...settings.flatMap((setting) => ['-c', setting])],
  })
}

interface NodeFsModule {
  NODEFS: { stream_ops: { fsync?: (stream: { nfd?: number }) => number } }
}

/** PGlite's file system has no `fsync` of its own. */
class SyncingFS extends NodeFS {
  override async init(...args: Parameters<NodeFS['init']>): ReturnType<NodeFS['init']> {
    const { emscriptenOpts } = await super.init(...args)
    const addFsync = (module: unknown): void => {
      ;(module as NodeFsModule).NODEFS.stream_ops.fsync = ({ nfd }) => {
        if (nfd !== undefined) fsyncSync(nfd)
        return 0
      }
    }
    return {
      emscriptenOpts: { ...emscriptenOpts, preRun: [addFsync, ...(emscriptenOpts.preRun ?? [])] },
    }
  }
}

/** Statements and transactions take turns on the one connection. */
function oneConnection(pg: PGlite): Connections {
  const run: Run = (text, parameters) =>
    pg
      .query(text, [...parameters])
      .then(({ rows, affectedRows }) => ({ rows, count: affectedRows ?? 0 }), rethrow)

  let queue = Promise.resolve()
  const reserve: Connections['reserve'] = () =>
    new Promise((granted) => {
      queue = queue.then(() => new Promise((release) => granted({ run, release })))
    })

  return {
    reserve,
    async run(text, parameters) {
      const turn = await reserve()
      try {
        return await run(text, parameters)
      } finally {
        turn.release()
      }
    },
  }
}
