import { accessSync, constants, existsSync, readdirSync, statSync } from 'node:fs'
import { join } from 'node:path'
import { DatabaseAway, UnfitDatabase } from './errors.ts'

/** Named for the format, as a folder does not open under another minor version of PGlite. */
export const FOLDER = 'pglite-0.6'

export function holdsDatabase(dataDir: string): boolean {
  // A folder that may not be looked into is an error, not an empty one.
  return statSync(join(dataDir, FOLDER), { throwIfNoEntry: false }) !== undefined
}

/** PostgreSQL would meet a file that is not this user's only when a request needs it. */
export function requireWritable(folder: string): void {
  accessSync(folder, constants.R_OK | constants.W_OK)
  for (const entry of readdirSync(folder, { withFileTypes: true })) {
    const path = join(folder, entry.name)
    if (entry.isDirectory()) requireWritable(path)
    else accessSync(path, constants.R_OK | constants.W_OK)
  }
}

/** PGlite would take a folder without this file for a new one. */
export function requireWhole(folder: string): void {
  if (!existsSync(join(folder, 'PG_VERSION')) && readdirSync(folder).length > 0)
    throw damaged(folder, 'PG_VERSION is missing')
}

/** Open files outlive their folder, so PostgreSQL would acknowledge moves that no restart finds. */
export function watchPlace(folder: string): () => DatabaseAway | undefined {
  const identity = (): bigint | undefined =>
    existsSync(folder) ? statSync(folder, { bigint: true }).ino : undefined
  const own = identity()
  return () =>
    identity() === own
      ? undefined
      : new DatabaseAway(new Error(`${folder} has been moved or deleted; put it back, or restart`))
}

/** Says why the database in `dataDir` did not open, where its folder is the cause. */
export function blameFolder(dataDir: string, error: unknown): unknown {
  if (error instanceof DatabaseAway && !error.diskFull) return damaged(dataDir, error.message)
  const { code, syscall, path = dataDir } = error as NodeJS.ErrnoException
  if (!syscall || code === 'ENOSPC') return error
  const elsewhere = 'DATA_DIR to a folder that you can write to.'
  if (code === 'EROFS')
    return new UnfitDatabase(
      `${dataDir} is on a read-only disk. Mount it writable, or set ${elsewhere}`,
    )
  if (syscall === 'listen' && code !== 'EACCES')
    return new UnfitDatabase(
      `${dataDir} cannot hold the socket that locks it (${code}). Set DATA_DIR to a folder on a local disk.`,
    )
  if (code === 'EACCES' || code === 'EPERM')
    return new UnfitDatabase(
      `This user may not write to ${path}. Make it the owner of ${dataDir} and all in it, with the right to write, or set ${elsewhere}`,
    )
  return new UnfitDatabase(`The folder ${path} cannot be made or read (${code}). Set ${elsewhere}`)
}

function damaged(folder: string, cause: string): UnfitDatabase {
  return new UnfitDatabase(
    `The embedded database in ${folder} does not open (${cause}). Keep that folder, and restore a backup into a new DATA_DIR.`,
  )
}
