import { Refusal } from '@nobunaga/protocol'
import { DatabaseAway, UnfitDatabase } from '../../base/db/errors.ts'
import { FolderLocked, ForeignFolder } from '../../base/db/lock.ts'
import { NewerDatabase } from '../../base/db/migrate.ts'
import { BackupRefused } from '../hosting/backup-file.ts'
import { BadSetting } from '../../base/settings.ts'
import { explainDatabase } from './database-failure.ts'

/** A failure whose message says all that its user needs: the cause and the cure. */
export class Failure extends Error {}

interface SystemError extends Error {
  readonly code?: string
  readonly syscall?: string
  readonly address?: string
  readonly hostname?: string
  readonly port?: number
  readonly path?: string
}

/** One line with the cause and the cure, or `undefined` for an error that no one foresaw. */
export function explain(error: unknown): string | undefined {
  if (error instanceof Failure || error instanceof BadSetting || error instanceof Refusal)
    return error.message
  if (error instanceof BackupRefused || error instanceof UnfitDatabase) return error.message
  if (error instanceof FolderLocked)
    return `${error.message}. Stop that process, or set DATA_DIR to another folder.`
  if (error instanceof ForeignFolder)
    return `${error.message}. Run this as its owner, or set DATA_DIR to another folder.`
  if (error instanceof NewerDatabase) return `${error.message}. Upgrade this program.`
  if (error instanceof DatabaseAway && error.diskFull)
    return `The disk is full (${error.message}). Make room, and try again.`
  if (!(error instanceof Error)) return undefined

  const { code, path, message } = error as SystemError
  if (code === 'ENOSPC') return 'The disk is full. Make room, and try again.'
  if (error.name === 'AbortError') return 'Stopped before the end.'
  if (path) return `A file cannot be used (${message}). Check its name and its owner.`
  return explainDatabase(error)
}

/** Turns a failure to listen into one line, which names the setting to change. */
export function cannotListen(hostSetting: string, portSetting: string): (error: unknown) => never {
  return (error) => {
    const { code, syscall, address, hostname, port } = error as SystemError
    if (code === 'EADDRINUSE')
      throw new Failure(
        `Port ${port} is in use. Stop the program that has it, or set ${portSetting} to another.`,
      )
    if (code === 'EACCES' && syscall === 'listen')
      throw new Failure(
        `This user may not listen on port ${port}. Set ${portSetting} to 1024 or above.`,
      )
    if (syscall === 'listen' || syscall === 'getaddrinfo')
      throw new Failure(
        `This computer has no address ${address ?? hostname}. Set ${hostSetting} to one that it has, such as 127.0.0.1.`,
      )
    throw error
  }
}
