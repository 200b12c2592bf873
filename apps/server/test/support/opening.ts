import { explain } from '../../src/program/cli/failure.ts'
import { openDatabase } from '../../src/base/db/open.ts'
import { readSettings } from '../../src/base/settings.ts'

/** Opens a database as a server does, and resolves to the first row of a statement. */
export async function firstRow(env: Record<string, string>, statement: string) {
  const database = await openDatabase(readSettings(env))
  return (await database.query(statement).finally(() => database.close()))[0]
}

/** The line that a server prints in place of starting. */
export function refusal(env: Record<string, string>) {
  return firstRow(env, 'select 1').then(() => 'It started', explain)
}
