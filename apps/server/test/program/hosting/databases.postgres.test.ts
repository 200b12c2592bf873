import { mkdtempSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { expect, inject, onTestFinished, test } from 'vitest'
import { createDatabase } from '../../support/cluster.ts'
import { runSql, testOddDefaults } from '../../support/odd-defaults.ts'
import { firstRow, refusal } from '../../support/opening.ts'
import { nobunaga } from '../../support/process.ts'
import { freshDatabase, startServer } from '../../support/server.ts'

testOddDefaults(freshDatabase)

const encodedIn = async (encoding: string) => ({
  DATABASE_URL: await createDatabase(
    inject('postgresUrl'),
    `encoding '${encoding}' template template0`,
  ),
})
const tablesOf = (url: string) =>
  runSql(url, `select tablename from pg_tables where schemaname = 'public' order by 1`)

test('SQL_ASCII holds a kanji name, and LATIN1 is refused by serve and restore', async () => {
  const ascii = await encodedIn('SQL_ASCII')
  const latin = await encodedIn('LATIN1')
  const folder = mkdtempSync(join(tmpdir(), 'nobunaga-backup-'))
  onTestFinished(() => rmSync(folder, { recursive: true }))
  const file = join(folder, 'backup')
  expect((await nobunaga(['add-player', '明智光秀'], ascii)).code).toBe(0)
  expect(await firstRow(ascii, 'select name from users')).toEqual({ name: '明智光秀' })
  expect((await nobunaga(['backup', file], ascii)).code).toBe(0)

  const line = /^The database's encoding is LATIN1, .* encoding 'UTF8' .*\n?$/m
  expect(await refusal(latin)).toMatch(line)
  expect(await nobunaga(['restore', file], latin)).toMatchObject({
    code: 1,
    stderr: expect.stringMatching(line),
  })
  expect(await tablesOf(latin.DATABASE_URL)).toHaveLength(0)
})

const FOREIGN = /^The database holds another program's tables \(\w+\)\. Set DATABASE_URL to/
const AS_GUEST = '?options=-c%20role%3Dpg_monitor'

test.each([
  [`create table migrations as select 'create_posts' as name`, '', FOREIGN],
  ['create table migrations (id integer, batch integer)', '', FOREIGN],
  ['create table users (email text)', '', FOREIGN],
  ['drop schema public', '', /no schema that this user may use .* Create the schema/],
  ['select', '?schema=games', /its search_path is "games"\)\. Create the schema/],
  ['revoke create on schema public from public', AS_GUEST, /denies this user a right .* the owner/],
  ['create table migrations (name text)', AS_GUEST, /tables belong to another user\. Name their/],
  [
    'select',
    '?default_transaction_read_only=on',
    /is read-only .* Set DATABASE_URL to the primary/,
  ],
])('after "%s", a start%s is refused and makes nothing', async (statement, query, line) => {
  const url = (await freshDatabase()).DATABASE_URL!
  await runSql(url, statement)
  const before = [...(await tablesOf(url))]
  expect(await refusal({ DATABASE_URL: url + query })).toMatch(line)
  expect([...(await tablesOf(url))]).toEqual(before)
})

test('a schema of its own lets it share a database with another program', async () => {
  const url = (await freshDatabase()).DATABASE_URL!
  await runSql(url, 'create table migrations (id integer); create schema "Games"')
  const env = { DATABASE_URL: `${url}?schema=Games` }
  expect(await firstRow(env, 'select current_schema(), count(*)::integer from users')).toEqual({
    current_schema: 'Games',
    count: 0,
  })
})

test('a database that is dropped under a server gives 503', async () => {
  const env = await freshDatabase()
  const server = await startServer(env)
  onTestFinished(server.stop)
  const name = new URL(env.DATABASE_URL!).pathname.slice(1)
  await runSql(inject('postgresUrl'), `drop database ${name} with (force)`)
  for (let n = 0; n < 3; n++) expect((await server.nobody.get('/health')).status).toBe(503)
})
