import { execFile, execFileSync } from 'node:child_process'
import { chownSync, existsSync, mkdtempSync, readFileSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { promisify } from 'node:util'
import postgres from 'postgres'
import { findPostgres } from '../../../../scripts/programs.js'
import { freePort } from './port.ts'

/** PostgreSQL refuses to run as root. */
export function unprivileged(): { uid?: number; gid?: number } {
  if (process.getuid?.() !== 0) return {}
  const id = (flag: string) => Number(execFileSync('id', [flag, 'nobody']))
  return { uid: id('-u'), gid: id('-g') }
}

/** For a server that tests share, and never crash. Autovacuum would visit each database they leave. */
export const THROWAWAY = {
  fsync: 'off',
  full_page_writes: 'off',
  wal_level: 'minimal',
  max_wal_senders: 0,
  autovacuum: 'off',
}

/** A PostgreSQL server of the test's own, on loopback. */
export async function startCluster(
  settings: Record<string, string | number> = {},
  under = tmpdir(),
) {
  const bin = findPostgres()
  if (!bin) throw new Error('PostgreSQL is not installed')
  const owner = unprivileged()
  const folder = mkdtempSync(join(under, 'nobunaga-pg-'))
  if (owner.uid) chownSync(folder, owner.uid, owner.gid!)
  const run = (program: string, ...args: string[]) =>
    promisify(execFile)(join(bin, program), ['-D', folder, ...args], { ...owner, cwd: folder })

  const port = await freePort()
  const all = { port, listen_addresses: '127.0.0.1', unix_socket_directories: folder, ...settings }
  const options = Object.entries(all).map(([name, value]) => `-c ${name}=${value}`)
  const start = () =>
    run('pg_ctl', '-w', '-l', join(folder, 'log'), '-o', options.join(' '), 'start')
  const stop = (mode: 'fast' | 'immediate' = 'fast') => run('pg_ctl', '-w', '-m', mode, 'stop')

  await run('initdb', '-U', 'nobunaga', '-A', 'trust', '-E', 'UTF8', '--no-locale', '--no-sync')
  await start()
  const url = `postgres://nobunaga@127.0.0.1:${port}/postgres`
  async function query(text: string) {
    const sql = postgres(url, { max: 1, onnotice: () => undefined })
    return sql.unsafe(text).finally(() => sql.end())
  }
  const postmaster = () => parseInt(readFileSync(join(folder, 'postmaster.pid'), 'utf8'))
  let frozen: number[] = []
  const thaw = () => frozen.splice(0).forEach((pid) => signal(pid, 'SIGCONT'))

  return {
    url,
    query,
    postmaster,
    /** Stops its processes in their tracks, so that connections stay open and nothing answers. */
    freeze() {
      // The postmaster stops first, or it could start a backend that is not on the list.
      signal(postmaster(), 'SIGSTOP')
      const children = execFileSync('pgrep', ['-P', String(postmaster())], { encoding: 'utf8' })
      frozen = [postmaster(), ...children.trim().split('\n').map(Number)]
      for (const pid of frozen) signal(pid, 'SIGSTOP')
    },
    thaw,
    /** For a process that is exiting, and cannot wait. */
    abandon() {
      thaw()
      if (existsSync(join(folder, 'postmaster.pid'))) signal(postmaster(), 'SIGQUIT')
    },
    port,
    folder,
    start,
    stop,
    async remove() {
      thaw()
      await stop('immediate').catch(() => undefined)
      rmSync(folder, { recursive: true, force: true })
    },
  }
}

/** A backend may have ended since it was listed. */
function signal(pid: number, name: NodeJS.Signals) {
  try {
    process.kill(pid, name)
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code !== 'ESRCH') throw error
  }
}

/** Makes an empty database on a server, and returns its address. */
export async function createDatabase(serverUrl: string, options = '') {
  const name = `test_${crypto.randomUUID().replaceAll('-', '')}`
  const sql = postgres(serverUrl, { max: 1 })
  await sql.unsafe(`create database ${name} ${options}`)
  await sql.end()
  return new URL(name, serverUrl).href
}
