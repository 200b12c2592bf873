import {
  chmodSync,
  chownSync,
  cpSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs'
import { tmpdir } from 'node:os'
import { dirname, join } from 'node:path'
import { fileURLToPath } from 'node:url'
import { afterAll, expect, onTestFinished, test } from 'vitest'
import { signUp } from '../../support/client.ts'
import { unprivileged } from '../../support/cluster.ts'
import { refusal } from '../../support/opening.ts'
import { nobunaga, PROGRAM, ServerProcess } from '../../support/process.ts'
import { startServer } from '../../support/server.ts'
import { freshDataDir } from '../../support/template.ts'

const here = mkdtempSync(join(tmpdir(), 'nobunaga-folders-'))
afterAll(() => rmSync(here, { recursive: true }))
const path = (relative: string) => fileURLToPath(new URL(relative, import.meta.url))

test('where fsync is that of Windows, it starts, syncs each commit, recovers and backs up', async () => {
  const env = {
    DATA_DIR: join(here, 'windows'),
    LOG_SYNCS: join(here, 'syncs'),
    NODE_OPTIONS: `--require=${JSON.stringify(path('../../support/windows-fsync.cjs'))}`,
  }
  const server = await ServerProcess.start(env)
  onTestFinished(() => server.remove())
  const before = statSync(env.LOG_SYNCS).size
  await signUp(server.url, 'Oichi')
  expect(statSync(env.LOG_SYNCS).size).toBeGreaterThan(before)
  await server.kill()
  expect((await nobunaga(['backup', join(here, 'backup')], env)).stdout).toContain('up 1 user ')
})

test('while its folder is gone, health fails and nothing is acknowledged', async () => {
  const DATA_DIR = await freshDataDir(here)
  const server = await startServer({ DATA_DIR })
  const statuses = async () => [
    (await server.nobody.get('/health')).status,
    (await server.nobody.post('/users', { name: 'Oichi' })).status,
  ]
  renameSync(DATA_DIR, `${DATA_DIR}-moved`)
  expect(await statuses()).toEqual([503, 503])
  await expect(server.database.query('select 1')).rejects.toThrow('has been moved or deleted')
  renameSync(`${DATA_DIR}-moved`, DATA_DIR)
  expect(await statuses()).toEqual([200, 201])
  rmSync(DATA_DIR, { recursive: true })
  expect(await statuses()).toEqual([503, 503])
  await server.stop()
})

test.each([['backup', join(here, 'never')], ['verify']])(
  '%s on a wrong path makes nothing',
  async (...args) => {
    const DATA_DIR = join(here, 'mistyped')
    const before = readdirSync(here)
    expect(await nobunaga(args, { DATA_DIR })).toEqual({
      code: 1,
      stdout: '',
      stderr: `No server has used this database, in ${DATA_DIR}. Set DATABASE_URL or DATA_DIR as the server has it.\n`,
    })
    expect(readdirSync(here)).toEqual(before)
  },
)

test.each(['PG_VERSION', 'global/pg_control'])('a database that has lost %s', async (file) => {
  const DATA_DIR = await freshDataDir(here)
  rmSync(join(DATA_DIR, 'pglite-0.6', file))
  expect(await refusal({ DATA_DIR })).toMatch(/^The embedded database in .* restore a backup/)
})

/** Root may write anywhere, so the program runs as another user, from a copy that they can read. */
function asOrdinaryUser() {
  const { uid, gid } = unprivileged()
  chmodSync(here, 0o755)
  const copy = join(here, 'program')
  cpSync(dirname(PROGRAM), copy, { recursive: true })
  writeFileSync(join(copy, 'package.json'), '{ "type": "module" }')
  const pglite = 'node_modules/@electric-sql/pglite'
  cpSync(path(`../../../../../${pglite}`), join(copy, pglite), { recursive: true })
  const NODE_OPTIONS = uid
    ? `--import=data:text/javascript,process.setgid(${gid});process.setuid(${uid})`
    : ''
  return {
    own: (file: string) => uid && chownSync(file, uid, gid!),
    serve: (DATA_DIR: string) =>
      nobunaga(['serve'], { DATA_DIR, NODE_OPTIONS }, join(copy, 'nobunaga.js')),
  }
}

test('a folder or a file that may not be written to is named', async () => {
  const { own, serve } = asOrdinaryUser()
  const closed = join(here, 'closed')
  const open = join(here, 'open')
  const file = join(open, 'pglite-0.6', 'PG_VERSION')
  mkdirSync(closed, 0o555)
  mkdirSync(dirname(file), { recursive: true })
  writeFileSync(file, '', { mode: 0o444 })
  for (const folder of [open, dirname(file)]) own(folder)

  for (const [folder, named] of [
    [closed, join(closed, 'lock')],
    [open, file],
  ] as const)
    expect(await serve(folder)).toEqual({
      code: 1,
      stdout: '',
      stderr: expect.stringMatching(
        `^This user may not write to ${named}\\. Make it the owner of .* DATA_DIR .*\n$`,
      ),
    })
})
