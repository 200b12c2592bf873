import { execFileSync } from 'node:child_process'
import { once } from 'node:events'
import { appendFileSync, writeFileSync } from 'node:fs'
import { connect, createServer, type AddressInfo } from 'node:net'
import { join } from 'node:path'
import { pipeline } from 'node:stream'
import { afterAll, beforeAll, expect, inject, onTestFinished, test, vi } from 'vitest'
import { openPostgres } from '../../../src/base/db/postgres.ts'
import { startCluster, unprivileged } from '../../support/cluster.ts'
import { firstRow, refusal } from '../../support/opening.ts'
import { freePort } from '../../support/port.ts'
import { nobunaga, ServerProcess } from '../../support/process.ts'
import { freshDatabase } from '../../support/server.ts'

let cluster: Awaited<ReturnType<typeof startCluster>>

beforeAll(async () => {
  cluster = await startCluster({ fsync: 'off', unix_socket_directories: '/tmp' })
  const { folder } = cluster
  const certify = (name: string, more = '') =>
    execFileSync(
      'openssl',
      `req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -subj /CN=${name} -keyout ${name}.key -out ${name}.crt ${more}`.split(
        ' ',
      ),
      { cwd: folder, stdio: 'pipe', ...unprivileged() },
    )
  const signed = '-CA authority.crt -CAkey authority.key'
  certify('authority', '-nodes')
  certify('stranger', '-nodes')
  certify('server', `-nodes ${signed} -addext subjectAltName=IP:127.0.0.1`)
  certify('holder', `${signed} -passout pass:hunter2`)

  for (const user of ['secure', 'plain', 'holder', 'guarded'])
    await cluster.query(`create role ${user} login superuser password 'hunter2?#'`)
  await cluster.stop()
  appendFileSync(join(folder, 'postgresql.conf'), `ssl = on\nssl_ca_file = 'authority.crt'\n`)
  const rules = [
    'local all secure trust',
    'hostssl all secure 127.0.0.1/32 trust',
    'hostnossl all plain 127.0.0.1/32 trust',
    'hostssl all holder 127.0.0.1/32 cert',
    'hostssl all guarded 127.0.0.1/32 scram-sha-256',
  ]
  writeFileSync(join(folder, 'pg_hba.conf'), rules.join('\n'))
  await cluster.start()
})
afterAll(() => cluster.remove())

const fill = (text: string) =>
  text
    .replace('HERE', '127.0.0.1:PORT/postgres')
    .replace('PORT', String(cluster.port))
    .replaceAll('FILES', cluster.folder)
const at = (address: string) => ({ DATABASE_URL: fill(`postgres://${address}`) })
const TRANSPORT = `
  select case when ssl then 'TLS' when inet_client_addr() is null then 'a socket' else 'plain TCP' end as by
  from pg_stat_ssl where pid = pg_backend_pid()`
const OTHER_NAME =
  'secure@localhost:PORT/postgres?hostaddr=127.0.0.1&sslrootcert=FILES/authority.crt'

test.each([
  ['secure@HERE', 'TLS'],
  ['plain@HERE', 'plain TCP'],
  ['secure@HERE?sslmode=allow', 'TLS'],
  ['secure@HERE?sslmode=require', 'TLS'],
  ['secure@HERE?sslmode=no-verify', 'TLS'],
  ['secure@HERE?sslmode=verify-full&sslrootcert=FILES/authority.crt', 'TLS'],
  [`${OTHER_NAME}&sslmode=verify-ca`, 'TLS'],
  ['holder@HERE?sslcert=FILES/holder.crt&sslkey=FILES/holder.key&sslpassword=hunter2', 'TLS'],
  ['guarded:hunter2?#@HERE?sslmode=require&channel_binding=require', 'TLS'],
  ['secure@HERE?pgbouncer=true&connection_limit=1&supa=base-pooler.x&schema=public', 'TLS'],
  ['secure@HERE?gssencmode=disable&target_session_attrs=any&keepalives_idle=30&sslsni=1', 'TLS'],
  ['secure@HERE?target_session_attrs=read-write&options=-c%20work_mem%3D8MB', 'TLS'],
  ['secure@:PORT/postgres', 'a socket'],
  ['secure@:PORT/postgres?host=/tmp&sslmode=require', 'a socket'],
  ['secure@%2Ftmp:PORT/postgres', 'a socket'],
])('%s connects by %s', async (address, by) => {
  expect(await firstRow(at(address), TRANSPORT)).toEqual({ by })
})

test('the variables of psql count', async () => {
  onTestFinished(() => void vi.unstubAllEnvs())
  vi.stubEnv('PGSSLMODE', 'verify-full')
  expect(await refusal(at('secure@HERE'))).toContain('is not trusted')
  vi.stubEnv('PGSSLROOTCERT', fill('FILES/authority.crt'))
  expect(await firstRow(at('secure@HERE'), TRANSPORT)).toEqual({ by: 'TLS' })
})

test.each([
  ['secure@HERE?sslmode=verify-full', /certificate is not trusted .* sslrootcert=FILE\.$/],
  ['plain@HERE?sslmode=prefer&sslrootcert=FILES/stranger.crt', /certificate is not trusted/],
  [`${OTHER_NAME}&sslmode=verify-full`, /certificate is for another host .* sslmode=verify-ca/],
  ['secure@HERE?sslrootcert=FILES/none', /none as its sslrootcert, which cannot be read \(ENOENT/],
  ['secure@HERE?sslrootcert=FILES/PG_VERSION', /cannot be used .* Give PEM files/],
  ['holder@HERE?sslcert=FILES/holder.crt&sslkey=FILES/holder.key', /sslpassword for an encrypted/],
  ['secure@HERE?sslmode=disable', /does not admit this user \(.*no encryption\)\. .* sslmode/],
  ['plain@HERE?sslmode=require', /does not admit this user \(.*SSL encryption\)/],
  ['secure@HERE?sslmode=yes', /unknown sslmode\. Set it to one of disable, /],
  ['guarded:hunter2@HERE', /^PostgreSQL refuses the password .* Correct the user and password/],
  ['secure@127.0.0.1:PORT/none', /no such database \(.*"none".* Create it/],
  ['secure@HERE?channel_binding=yes', /address is not valid \(channel_binding .* Correct DATABASE/],
  ['secure@HERE?colour=red', /refuses a parameter \(.*"colour"\)\. Take it out of DATABASE_URL/],
  ['secure@HERE?gssencmode=require', /gssencmode=require, which is not supported\. Use sslmode/],
  ['secure@HERE?target_session_attrs=standby', /matches any target_session_attrs/],
])('%s is refused with its cause and cure', async (address, line) => {
  const printed = await refusal(at(address))
  expect(printed).toMatch(line)
  expect(printed).not.toMatch(/hunter2|\n/)
})

test('TLS is not given up where the address demands it', async () => {
  const DATABASE_URL = `${inject('postgresUrl')}?sslmode=require`
  expect(await refusal({ DATABASE_URL })).toMatch(/^The database has no TLS/)
})

test('the program prints one line for a bad certificate', async () => {
  expect(await nobunaga(['serve'], at('secure@HERE?sslmode=verify-full'))).toEqual({
    code: 1,
    stdout: '',
    stderr: expect.stringMatching(/^The database’s certificate is not trusted .*\n$/),
  })
})

test('a wrong DATABASE_LISTEN_URL is logged, and the server starts', async () => {
  const DATABASE_LISTEN_URL = `postgres://127.0.0.1:${await freePort()}/x`
  const server = await ServerProcess.start({ ...at('secure@HERE'), DATABASE_LISTEN_URL })
  onTestFinished(() => server.remove())
  expect(server.output).toMatch(/"level":40.*cannot be reached .* correct DATABASE_LISTEN_URL/)
})

test('a database that takes 3 s to connect answers the first statement', async () => {
  const url = new URL((await freshDatabase()).DATABASE_URL!)
  const port = Number(url.port)
  const slow = createServer((client) =>
    setTimeout(() => pipeline(client, connect(port, '127.0.0.1'), client, () => undefined), 3000),
  ).listen(0, '127.0.0.1')
  onTestFinished(() => void slow.close())
  await once(slow, 'listening')
  url.port = String((slow.address() as AddressInfo).port)
  const database = await openPostgres(`${url}?sslmode=disable`)
  onTestFinished(database.close)
  expect(await database.query('select 1 as n')).toEqual([{ n: 1 }])
})
