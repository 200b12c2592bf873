import { OWN_TABLES } from './catalogue.ts'
import { UnfitDatabase } from './errors.ts'
import { MIGRATIONS } from './migrations/index.ts'
import { select, type Session } from './session.ts'

/** SQL_ASCII converts nothing, so UTF-8 passes through it. */
const ENCODINGS = ['UTF8', 'SQL_ASCII']

/** For whatever writes. A backup can be taken of any database, which is the way out of this one. */
export async function requireFit(session: Session): Promise<void> {
  const [found] = await select<{ encoding: string; path: string; schema: string | null }>(
    session,
    `select current_setting('server_encoding') as encoding,
       current_setting('search_path') as path, current_schema() as schema`,
  )
  if (!found) return
  if (!ENCODINGS.includes(found.encoding))
    throw new UnfitDatabase(
      `The database's encoding is ${found.encoding}, which cannot hold every name. Set DATABASE_URL to one made with "create database NAME encoding 'UTF8' locale 'C' template template0"; backup and restore move any games there.`,
    )
  if (found.schema === null)
    throw new UnfitDatabase(
      `The database has no schema that this user may use (its search_path is ${found.path}). Create the schema, with this user as its owner.`,
    )
}

export async function refuseForeignTables(session: Session): Promise<void> {
  await isUsed(session)
}

/** Whether a server has made its tables here. Another program's, of the same names, are refused. */
export async function isUsed(session: Session): Promise<boolean> {
  const tables = await select<{ name: string; readable: boolean }>(
    session,
    `select relname::text as name, has_table_privilege(oid, 'select') as readable from pg_class
     where relnamespace = (select oid from pg_namespace where nspname = current_schema())
       and relname in (select json_array_elements_text($1::text::json)) order by name`,
    JSON.stringify(['migrations', ...OWN_TABLES]),
  )
  if (tables.length === 0) return false
  const ledger = tables.find(({ name }) => name === 'migrations')
  if (ledger?.readable === false)
    throw new UnfitDatabase(
      'The database’s tables belong to another user. Name their owner in DATABASE_URL, or a database of its own.',
    )
  const first = `select 1 from migrations as applied where to_json(applied) ->> 'name' = $1`
  if (ledger && (await select(session, first, Object.keys(MIGRATIONS)[0])).length > 0) return true
  throw new UnfitDatabase(
    `The database holds another program's tables (${tables.map(({ name }) => name).join(', ')}). Set DATABASE_URL to a database of its own.`,
  )
}
