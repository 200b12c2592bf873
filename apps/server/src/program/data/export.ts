import type { DataServices } from './policy.ts'
import { POLICIES } from './tables.ts'

/** All that is stored about a player, as the pieces of one JSON document. */
export async function* exportOf(
  { database, games }: DataServices,
  user: string,
): AsyncGenerator<string> {
  yield '{"format": "nobunaga-export", "version": 1'
  const members = POLICIES.flatMap((policy) =>
    'exports' in policy ? Object.entries(policy.exports) : [],
  )
  for (const [name, read] of members) yield* member(name, read(database.db, user, games.store))
  yield '}\n'
}

async function* member(
  name: string,
  value: Promise<unknown> | AsyncIterable<unknown>,
): AsyncGenerator<string> {
  const key = `,\n${JSON.stringify(name)}: `
  if (value instanceof Promise) {
    yield key + JSON.stringify((await value) ?? null)
    return
  }
  let separator = '\n'
  yield `${key}[`
  for await (const item of value) {
    yield separator + JSON.stringify(item)
    separator = ',\n'
  }
  yield ']'
}
