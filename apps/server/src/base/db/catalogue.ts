import { MIGRATIONS } from './migrations/index.ts'
import { select, type Session } from './session.ts'

export interface TableShape {
  readonly name: string
  readonly columns: readonly string[]
}

/** The tables that migrations make. A host's own tables in the same database are left alone. */
export const OWN_TABLES = Object.values(MIGRATIONS)
  .flat()
  .flatMap(
    (statement) =>
      /^\s*(?:create table|alter table \w+ rename to) (\w+)/i.exec(statement)?.[1] ?? [],
  )
const OWN_OIDS = `(select to_regclass(name)::oid from unnest('{${OWN_TABLES.join()}}'::text[]) as name)`

/** Those that exist now, apart from the list of migrations. */
export function ownTables(session: Session): Promise<TableShape[]> {
  return select(
    session,
    `select attrelid::regclass::text as name, json_agg(attname order by attnum) as columns
     from pg_attribute
     where attrelid in ${OWN_OIDS} and attnum > 0 and not attisdropped and attgenerated = ''
     group by attrelid order by name`,
  )
}

export function withColumns({ name, columns }: TableShape): string {
  return `${name} (${columns.map((column) => `"${column}"`).join(', ')})`
}

/** Every key and index, with how to drop it and how to make it. Foreign keys come last. */
export function keysAndIndexes(
  session: Session,
): Promise<{ name: string; drop: string; make: string }[]> {
  return select(
    session,
    `select conname::text as name, contype = 'f' as is_foreign,
       format('alter table %s drop constraint %I', conrelid::regclass, conname) as drop,
       format('alter table %s add constraint %I %s', conrelid::regclass, conname, pg_get_constraintdef(oid)) as make
     from pg_constraint where conrelid in ${OWN_OIDS} and contype in ('p', 'u', 'x', 'f')
     union all
     select indexrelid::regclass::text, false, format('drop index %s', indexrelid::regclass), pg_get_indexdef(indexrelid)
     from pg_index
     where indrelid in ${OWN_OIDS}
       and not exists (select from pg_constraint where conindid = indexrelid and contype <> 'f')
     order by is_foreign, name`,
  )
}

/** The statements that move each counter past the rows that were copied in. */
export async function counterResets(session: Session): Promise<string[]> {
  const rows = await select<{ reset: string }>(
    session,
    `select format('select setval(%L, max(%I)) from %s', objid::regclass, attname, attrelid::regclass) as reset
     from pg_depend
       join pg_sequence on seqrelid = objid and classid = 'pg_class'::regclass
       join pg_attribute on attrelid = refobjid and attnum = refobjsubid
     where attrelid in ${OWN_OIDS}`,
  )
  return rows.map(({ reset }) => reset)
}
