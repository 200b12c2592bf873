import { rmSync } from 'node:fs'
import { afterAll, beforeAll, expect, inject } from 'vitest'
import { makeApp } from '../../src/program/app/app.ts'
import { makeLog } from '../../src/program/app/log.ts'
import { openDatabase } from '../../src/base/db/open.ts'
import { readSettings } from '../../src/base/settings.ts'
import { ACCOUNT_LOG } from './account-log.ts'
import { Client, signUp } from './client.ts'
import { createDatabase } from './cluster.ts'
import { SCRATCH } from './scratch.ts'
import { startGame } from './table.ts'
import { copyDataDir, freshDataDir } from './template.ts'
import { WORKER } from './worker.ts'

declare module 'vitest' {
  interface ProvidedContext {
    postgresUrl: string
    /** The name or the folder of a database that has every table, and no row. */
    migrated: string
  }
}

export type Env = Record<string, string>

const files = {
  worker: WORKER,
  web: new URL('../../../web/dist/', import.meta.url),
}

/** The settings for an empty database, of the kind that this run tests. */
export async function freshDatabase(): Promise<Env> {
  return process.env.TEST_DATABASE === 'postgres'
    ? { DATABASE_URL: await createDatabase(inject('postgresUrl')) }
    : { DATA_DIR: await freshDataDir(SCRATCH) }
}

/** The same, but with its tables, as copying them costs less than making them. */
async function migratedDatabase(): Promise<Env> {
  const model = inject('migrated')
  const copy = `template ${model} strategy file_copy`
  return process.env.TEST_DATABASE === 'postgres'
    ? { DATABASE_URL: await createDatabase(inject('postgresUrl'), copy) }
    : { DATA_DIR: copyDataDir(model, SCRATCH) }
}

export function removeDatabase({ DATA_DIR }: Env) {
  if (DATA_DIR) rmSync(DATA_DIR, { recursive: true, force: true })
}

/** The real app, from source, in this process. */
export async function startServer(env: Env) {
  const settings = readSettings({
    PORT: '0',
    RATE_LIMIT: 'off',
    REVIEW_EFFORT: '1',
    ACCOUNT_LOG,
    ...env,
  })
  const logged: any[] = []
  const log = makeLog('debug', { write: (line) => logged.push(JSON.parse(line)) })
  const database = await openDatabase(settings)
  const app = await makeApp({ settings, database, log, files }, { checkReplies: true })
  // On a busy machine, closing an idle connection can cross the request that reuses it.
  app.http.server.keepAliveTimeout = 0
  await app.start()
  const url = app.services.address.listening
  return {
    ...app.services,
    env,
    url,
    logged,
    http: app.http,
    nobody: new Client(url),
    signUp: (name = 'Stranger') => signUp(url, name),
    startGame: (who?: number | Client[], options?: object) => startGame(url, who, options),
    /** Lets time pass, and runs what falls due. */
    async pass(ms: number) {
      app.services.clock.advance(ms)
      await app.services.jobs.drain()
    },
    async stop() {
      await app.stop()
      await database.close()
    },
  }
}
export type TestServer = Awaited<ReturnType<typeof startServer>>

/** One server for a file's tests, which must not make it log an error. */
export function useServer(env: Env | (() => Env | Promise<Env>) = {}) {
  const server = {} as TestServer & { restart(): Promise<void> }
  beforeAll(async () => {
    const own = typeof env === 'function' ? await env() : env
    Object.assign(server, await startServer({ ...(await migratedDatabase()), ...own }))
    server.restart = async () => {
      const again = { ...server.env, PORT: String(server.address.port) }
      await server.stop()
      Object.assign(server, await startServer(again))
    }
  })
  afterAll(async () => {
    await server.stop()
    removeDatabase(server.env)
    expect(server.logged.filter((line) => line.level >= 50)).toEqual([])
  })
  return server
}
