import { parse, protocol, type messages, type PGlite, type Results } from '@electric-sql/pglite'
import { LRUCache } from 'lru-cache'

const { serialize } = protocol

/** A list of values makes a new text for each length, so the statements have no end. */
const KEPT_STATEMENTS = 300

interface Statement {
  readonly name: string
  readonly parameterTypes: readonly number[]
}

/** PGlite's own `query` parses and plans anew each time, which is most of what a statement costs. */
export function preparing(
  pg: PGlite,
): (text: string, parameters: readonly unknown[]) => Promise<Results> {
  const dropped: Uint8Array[] = []
  const statements = new LRUCache<string, Statement>({
    max: KEPT_STATEMENTS,
    dispose: ({ name }) => void dropped.push(serialize.close({ type: 'S', name })),
  })
  let made = 0

  const exchange = (...requests: Uint8Array[]): Promise<messages.BackendMessage[]> =>
    pg.execProtocolStream(Buffer.concat([...requests, serialize.sync()]))

  async function prepare(text: string): Promise<Statement> {
    const name = `s${++made}`
    const described = await exchange(
      ...dropped.splice(0),
      serialize.parse({ name, text }),
      serialize.describe({ type: 'S', name }),
    )
    const statement = { name, parameterTypes: parse.parseDescribeStatementResults(described) }
    statements.set(text, statement)
    return statement
  }

  return async (text, parameters) => {
    const { name, parameterTypes } = statements.get(text) ?? (await prepare(text))
    const values = parameters.map((value, n) => {
      const toText = pg.serializers[parameterTypes[n] ?? 0] ?? String
      return value === null || value === undefined ? null : toText(value)
    })
    const replies = await exchange(
      serialize.bind({ statement: name, values }),
      serialize.describe({ type: 'P' }),
      serialize.execute({}),
    )
    return parse.parseResults(replies, pg.parsers)[0] as Results
  }
}
