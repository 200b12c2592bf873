import { existsSync, readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { fileURLToPath } from 'node:url'
import type { View } from '@nobunaga/protocol'
import { ok, type Client } from '../support/client.ts'

/** A folder for each release, which never changes once that release is out. */
export const FIXTURES = fileURLToPath(new URL('fixtures', import.meta.url))

export const releases = () => (existsSync(FIXTURES) ? readdirSync(FIXTURES) : [])

export function frozen(release: string) {
  const read = (name: string) => readFileSync(join(FIXTURES, release, name), 'utf8')
  return {
    backup: join(FIXTURES, release, 'backup.gz'),
    /** Sign-ins that work in this backup alone, the push key, and each table's number of rows. */
    facts: JSON.parse(read('facts.json')),
    streams: read('streams.jsonl')
      .trim()
      .split('\n')
      .map((line) => JSON.parse(line)),
  }
}

/** What no later release may see differently. */
export function normalised({ status, turn, moveCount, result, board }: View) {
  return { status, turn, moveCount, result, board }
}

/** As a visitor sees a game. A day's deal is closed to visitors, so the host, who played it, reads that. */
export async function seenFromOutside(visitor: Client, host: Client, id: string) {
  const { body } = await visitor.get(`/games/${id}`)
  return normalised(body.code === 'deal-secret' ? await ok(host.get(`/games/${id}`)) : body)
}
