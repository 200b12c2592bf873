import { sql, type SelectQueryBuilder, type StringReference } from 'kysely'

export const PAGE_ROWS = 200

/** Sorts before any id. */
export const FIRST_ID = '00000000-0000-0000-0000-000000000000'

/**
 * Every row of a query, with a page in memory at a time. `order` names the fields that together tell
 * one row from all others, each with its column.
 */
export async function* allRows<DB, From extends keyof DB, Row>(
  query: SelectQueryBuilder<DB, From, Row>,
  order: NoInfer<{ readonly [Field in keyof Row]?: StringReference<DB, From> }>,
): AsyncGenerator<Row> {
  const keys = Object.entries(order) as [keyof Row, string][]
  const columns = sql.join(keys.map(([, column]) => sql.ref(column)))
  const first = query.orderBy(columns).limit(PAGE_ROWS)

  function pageAfter(last?: Row): Promise<Row[]> {
    const values = last && sql.join(keys.map(([field]) => last[field]))
    const page = values ? first.where(sql<boolean>`(${columns}) > (${values})`) : first
    return page.execute()
  }
  for await (const rows of pages(pageAfter)) yield* rows
}

/** For what is more than one query's rows. `pageAfter` gives up to `size` of them. */
export async function* pages<Row>(
  pageAfter: (last?: Row) => Promise<Row[]>,
  size = PAGE_ROWS,
): AsyncGenerator<Row[]> {
  for (let rows = await pageAfter(); ; rows = await pageAfter(rows.at(-1))) {
    yield rows
    if (rows.length < size) return
  }
}
