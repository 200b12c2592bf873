import { fstatSync, fsyncSync } from 'node:fs'
import { PGlite, type Results } from '@electric-sql/pglite'
import { NodeFS } from '@electric-sql/pglite/nodefs'
import type { Rows, RunQuery } from './driver.ts'
import { codeOf, DatabaseAway, rethrow } from './errors.ts'
import { preparing } from './pglite-prepared.ts'

/** One life of the embedded PostgreSQL. A panic, as on a full disk, ends it. */
export interface Instance {
  readonly crashed: boolean
  /** Keeps the statement prepared, as the driver of PostgreSQL does. */
  readonly run: RunQuery
  /** For a session, which may change the tables. `blob` is what `/dev/blob` reads. */
  readonly runOnce: (text: string, parameters: readonly unknown[], blob?: Blob) => Promise<Rows>
  close(): Promise<void>
  /** Lets go of the files without writing, as a kill would. */
  abandon(): void
}

/** The parts of PGlite's WebAssembly module that are amended here. Its version is pinned. */
interface Module {
  readonly FS: { streams: ({ nfd?: number } | null)[]; close(stream: object): void }
  readonly NODEFS: {
    stream_ops: { fsync?: (stream: { nfd?: number }) => number }
    tryFSOperation(operation: () => void): void
  }
  _PostgresMainLoopOnce: () => void
  _PostgresSendReadyForQueryIfNecessary: () => void
  stackRestore: () => void
}

/** How an ordinary SQL error leaves the main loop. */
const LONGJMP = 100

export async function startPglite(folder: string): Promise<Instance> {
  // `-F` turns fsync off, and PGlite's `fdatasync` does nothing.
  const startParams = PGlite.defaultStartParams.filter((flag) => flag !== '-F')
  const settings = [
    'fsync=on',
    'wal_sync_method=fsync',
    'shared_buffers=32MB',
    'max_wal_size=128MB',
  ]
  const fs = new SyncingFS(folder)
  const crash = (cause: unknown): DatabaseAway => {
    // The module sets the exit code of the whole process.
    process.exitCode = undefined
    fs.closeFiles()
    return new DatabaseAway(new Error(fs.lastWords ?? String(cause)))
  }
  const pg = await PGlite.create({
    fs,
    startParams: [...startParams, ...settings.flatMap((setting) => ['-c', setting])],
  }).catch((error: unknown) => Promise.reject(crash(error)))

  let crashed: DatabaseAway | undefined
  stopAtCrash(pg.Module as unknown as Module, (cause) => (crashed = crash(cause)))
  const prepared = preparing(pg)
  async function rowsOf(query: () => Promise<Results>): Promise<Rows> {
    if (crashed) throw crashed
    const { rows, affectedRows = 0 } = await query().catch(rethrow)
    return { rows, count: affectedRows }
  }
  return {
    get crashed() {
      return crashed !== undefined
    },
    run: (text, parameters) => rowsOf(() => prepared(text, parameters)),
    runOnce: (text, parameters, blob) => rowsOf(() => pg.query(text, [...parameters], { blob })),
    close: () => (crashed ? Promise.resolve() : pg.close()),
    abandon: () => void (crashed ??= crash('it is closed')),
  }
}

/** PGlite swallows a panic and goes on with a broken PostgreSQL, which then spins for ever. */
function stopAtCrash(module: Module, onCrash: (cause: unknown) => Error): void {
  const step = module._PostgresMainLoopOnce
  module._PostgresMainLoopOnce = () => {
    try {
      step()
    } catch (cause) {
      if ((cause as { status?: number }).status !== LONGJMP) {
        const error = onCrash(cause)
        const refuse = (): never => {
          throw error
        }
        // What PGlite calls next, from its `catch` and its `finally`.
        module.stackRestore = module._PostgresSendReadyForQueryIfNecessary = refuse
      }
      throw cause
    }
  }
}

/** Windows cannot sync a folder, and its own PostgreSQL does without. A file must always sync. */
function sync(descriptor: number): void {
  try {
    fsyncSync(descriptor)
  } catch (error) {
    if (codeOf(error) !== 'EPERM' || !fstatSync(descriptor).isDirectory()) throw error
  }
}

/** PGlite's file system has no `fsync` of its own. */
class SyncingFS extends NodeFS {
  /** The cause of a crash, as PostgreSQL logged it. */
  lastWords: string | undefined
  private module: Module | undefined

  override async init(...args: Parameters<NodeFS['init']>): ReturnType<NodeFS['init']> {
    const { emscriptenOpts } = await super.init(...args)
    const addFsync = (module: unknown): void => {
      const { NODEFS } = (this.module = module as Module)
      NODEFS.stream_ops.fsync = ({ nfd }) => {
        if (nfd !== undefined) NODEFS.tryFSOperation(() => sync(nfd))
        return 0
      }
    }
    const printErr = (line: string): void => {
      this.lastWords = /(?:PANIC|FATAL): +(.*)/.exec(line)?.[1] ?? this.lastWords
    }
    const preRun = [addFsync, ...(emscriptenOpts.preRun ?? [])]
    return { emscriptenOpts: { ...emscriptenOpts, preRun, printErr } }
  }

  closeFiles(): void {
    for (const stream of this.module?.FS.streams ?? [])
      if (stream?.nfd !== undefined) this.module?.FS.close(stream)
  }
}
