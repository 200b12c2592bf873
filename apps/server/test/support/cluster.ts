import { execFile, execFileSync } from 'node:child_process'
import { chownSync, mkdtempSync, rmSync } from 'node:fs'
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

/** A PostgreSQL server of the test's own, on loopback. */
export async function startCluster(settings: Record<string, string | number> = {}) {
  const bin = findPostgres()
  if (!bin) throw new Error('PostgreSQL is not installed')
  const owner = unprivileged()
  const folder = mkdtempSync(join(tmpdir(), 'nobunaga-pg-'))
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
  return {
    url: `postgres://nobunaga@127.0.0.1:${port}/postgres`,
    port,
    folder,
    start,
    stop,
    async remove() {
      await stop('immediate').catch(() => undefined)
      rmSync(folder, { recursive: true, force: true })
    },
  }
}

/** Makes an empty database on a server, and returns its address. */
export async function createDatabase(serverUrl: string) {
  const name = `test_${crypto.randomUUID().replaceAll('-', '')}`
  const sql = postgres(serverUrl, { max: 1 })
  await sql.unsafe(`create database ${name}`)
  await sql.end()
  return new URL(name, serverUrl).href
}
