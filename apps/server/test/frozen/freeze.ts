// Freezes a backup and the streams in it, for all later releases to read: npm run freeze
import { mkdirSync, rmSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { writeBackup } from '../../src/program/hosting/backup.ts'
import { EVENT_SCHEMAS } from '../../src/table/model/events.ts'
import { VERSION } from '../../src/base/version.ts'
import { ok } from '../support/client.ts'
import { dump } from '../support/dump.ts'
import { startReceiver } from '../support/receiver.ts'
import { startServer } from '../support/server.ts'
import { freshDataDir } from '../support/template.ts'
import { setup as bundleWorker } from '../support/worker.ts'
import { populate } from './populate.ts'
import { FIXTURES, releases, seenFromOutside } from './releases.ts'

if (releases().includes(VERSION)) throw new Error(`Release ${VERSION} is frozen already`)

const STREAMS = `
  select game_id as id, json_agg(json_build_array(type, schema, data, at) order by version) as events
  from events group by game_id order by min(at)`

await bundleWorker()
const receiver = await startReceiver()
const DATA_DIR = await freshDataDir()
const server = await startServer({ DATA_DIR, OUTBOUND_ALLOW: receiver.host })
try {
  const friends = await populate(server, receiver.open().url)
  await server.jobs.stop()
  const streams = await server.database.query<any>(STREAMS)
  for (const stream of streams)
    stream.expected = await seenFromOutside(server.nobody, friends[0]!, stream.id)
  const { pushKey } = await ok(friends[0]!.get('/me/notices'))
  const counts = Object.entries((await dump(server.database)).rows).map(([table, { length }]) => [
    table,
    length,
  ])

  const types = new Set(streams.flatMap(({ events }) => events.map(([type]: string[]) => type)))
  const missing = [
    ...Object.keys(EVENT_SCHEMAS).filter((type) => !types.has(type)),
    ...counts.flatMap(([table, count]) => (count ? [] : table)),
  ]
  if (missing.length > 0) throw new Error(`Add to populate.ts: ${missing.join(', ')}`)

  const folder = join(FIXTURES, VERSION)
  mkdirSync(folder, { recursive: true })
  await writeBackup(server.database, join(folder, 'backup.gz'), () => undefined)
  writeFileSync(
    join(folder, 'streams.jsonl'),
    streams.map((stream) => `${JSON.stringify(stream)}\n`).join(''),
  )
  const facts = {
    tokens: friends.map(({ token }) => token),
    pushKey,
    rows: Object.fromEntries(counts),
  }
  writeFileSync(join(folder, 'facts.json'), `${JSON.stringify(facts, null, 2)}\n`)
  console.log(`Froze ${streams.length} games in ${folder}`)
} finally {
  await server.stop()
  receiver.stop()
  rmSync(DATA_DIR, { recursive: true })
}
