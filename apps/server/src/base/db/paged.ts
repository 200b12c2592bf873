export const PAGE_ROWS = 200

/** Every row of a long list, a page in memory at a time. `page` gives `PAGE_ROWS` after `last`. */
export async function* paged<Row>(page: (last?: Row) => Promise<Row[]>): AsyncGenerator<Row> {
  for (let rows = await page(); ; rows = await page(rows.at(-1))) {
    yield* rows
    if (rows.length < PAGE_ROWS) return
  }
}

/** Sorts before any id. */
export const FIRST_ID = '00000000-0000-0000-0000-000000000000'
