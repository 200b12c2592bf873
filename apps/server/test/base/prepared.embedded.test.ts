import { expect, test } from 'vitest'
import { useServer } from '../support/server.ts'

const server = useServer()

test('a statement is prepared once, and only the latest are kept', async () => {
  const { query } = server.database
  const kept = () =>
    query<any>('select statement, generic_plans + custom_plans as runs from pg_prepared_statements')
  for (let n = 0; n < 400; n++)
    expect(await query(`select $1::integer + ${n} as sum`, [1])).toEqual([{ sum: n + 1 }])
  await query('select $1::integer + 399 as sum', [2])

  const statements = await kept()
  expect(statements.length).toBeLessThan(310)
  expect(statements.filter(({ statement }) => statement.includes('+ 399'))).toMatchObject([
    { runs: 2 },
  ])
})

test('a statement that fails, as it is read or as it runs, spoils no later one', async () => {
  const { query } = server.database
  const share = (among: number) => query('select 12 / $1::integer as share', [among])
  await expect(query('select from nowhere')).rejects.toMatchObject({ code: '42P01' })
  await expect(share(0)).rejects.toMatchObject({ code: '22012' })
  expect(await share(4)).toEqual([{ share: 3 }])
})
