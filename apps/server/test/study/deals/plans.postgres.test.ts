import { expect, test, vi } from 'vitest'
import { ok } from '../../support/client.ts'
import { playDeal, todayAt } from '../../support/deal.ts'
import { crowdDeal } from '../../support/deal-crowd.ts'
import { rowsRead } from '../../support/plans.ts'
import { useServer } from '../../support/server.ts'
import { formGroup } from '../../people/groups/circle.ts'

const server = useServer()
const OTHERS = 5000

test('a day’s results read a few rows, however many have played', async () => {
  const { query, db } = server.database
  const [ann, ben] = (await formGroup(server, 'Ann', 'Ben')).people
  await playDeal(server, ann)
  const bens = await playDeal(server, ben)
  await crowdDeal(server.database, OTHERS)

  const built = vi.spyOn(db.getExecutor(), 'executeQuery')
  expect((await ok(ann.get(`/deals/${todayAt(server)}`))).results).toHaveLength(2)
  await ok(ann.get('/me/deal'))
  await ok(ann.get(`/games/${bens.id}`))
  await ok(ann.get(`/games/${bens.id}/others`))
  const statements = built.mock.calls.map(([compiled]) => compiled)
  vi.restoreAllMocks()

  const reads = statements.filter(({ sql }) => sql.startsWith('select'))
  expect(reads.filter(({ sql }) => sql.includes('from "players"'))).toHaveLength(7)
  expect(reads.filter(({ sql }) => sql.includes('from "deal_choices"'))).toHaveLength(1)
  for (const { sql, parameters } of reads) {
    const [line] = await query<any>(`explain (analyze, format json) ${sql}`, parameters)
    const [{ Plan: plan }] = line['QUERY PLAN']
    // A row for each choice of the game.
    const most = sql.includes('deal_choices') ? 100 : 40
    expect(rowsRead(plan), `${sql}\n${JSON.stringify(plan)}`).toBeLessThan(most)
  }
})
