import { ROUTES } from '@nobunaga/protocol'
import fc from 'fast-check'
import { beforeAll, expect, test } from 'vitest'
import { TABLES } from '../../../src/program/data/tables.ts'
import { populate } from '../../frozen/populate.ts'
import { useServerAndReceiver } from '../../notices/setting.ts'
import { ok, type Client } from '../../support/client.ts'
import { runVerify } from '../../support/verify.ts'

const { server, receiver } = await useServerAndReceiver()
const query = (text: string) => server.database.query<any>(text)

const BLANKS = { int4: '0', text: `''`, bool: 'false', timestamptz: `'epoch'` }
const GETS = Object.keys(ROUTES).flatMap((route) => route.match(/^GET (.*)/)?.[1] ?? [])
const ownPages = GETS.filter((path) => /^\/(me|lobby)[^:]*$/.test(path))
const pagesBelow = (parent: string, id: string) =>
  GETS.filter((path) => path.startsWith(`/${parent}/:id`)).map((path) => path.replace(':id', id))

let looks: { player: Client; path: string }[]

beforeAll(async () => {
  const players = await populate(server, receiver.open().url)
  // The clock has jumped, so a sign-in's use is noted at its next look-up. That must not come later.
  for (const { id } of players) server.signIns.forget(id!)
  looks = await looksOf(players)
  await openReviews()
}, 120_000)

/** Each player's own pages, and those of each game and group as one of its people sees them. */
async function looksOf(players: Client[]) {
  const all = players.flatMap((player) => ownPages.map((path) => ({ player, path })))
  const seen = new Set<string>()
  for (const player of players) {
    const { games, groups } = await ok(player.get('/me/export'))
    const paths = games.flatMap(({ id }) => pagesBelow('games', id))
    for (const { id } of groups.filter(({ leftAt }) => !leftAt)) {
      const { seasons } = await ok(player.get(`/groups/${id}/seasons`))
      for (const path of pagesBelow('groups', id))
        paths.push(
          path.replace(':member', player.id!),
          ...seasons.map((season) => path.replace(':season', season.id)),
        )
    }
    for (const path of paths.filter((path) => !path.includes(':') && !seen.has(path))) {
      seen.add(path)
      all.push({ player, path })
    }
  }
  return all
}

async function replies(wanted = /./) {
  const all = {}
  for (const { player, path } of looks.filter(({ path }) => wanted.test(path))) {
    const { status, body } = await player.get(path)
    all[`${player.id} ${path}`] = { status, body: body.now ? { ...body, now: 0 } : body }
  }
  return all
}

async function openReviews() {
  await replies(/review$/)
  await server.pass(0)
}

/** For each table, the start of a statement that empties what the list calls derived in it. */
async function emptyings() {
  const statements: string[] = []
  for (const { name, columns } of await server.database.db.introspection.getTables()) {
    const { holds } = TABLES[name]
    if (holds === 'derived') statements.push(`delete from ${name} as one where true`)
    if (holds.sourceColumns) {
      const blanked = columns
        .filter((column) => !holds.sourceColumns.includes(column.name))
        .map((column) => `${column.name} = ${column.isNullable ? 'null' : BLANKS[column.dataType]}`)
      statements.push(`update ${name} as one set ${blanked.join()} where true`)
    }
    if (holds.byKind) {
      const kinds = Object.keys(holds.byKind).filter((kind) => holds.byKind[kind] === 'derived')
      statements.push(`delete from ${name} as one where kind = any ('{${kinds.join()}}')`)
    }
  }
  return statements.sort()
}

test('the list names the tables of the real database, and each is in use', async () => {
  const tables = await server.database.db.introspection.getTables()
  expect(tables.map(({ name }) => name).sort()).toEqual(Object.keys(TABLES).sort())
  for (const { name } of tables)
    expect(await query(`select from ${name} limit 1`), name).toHaveLength(1)
})

test('whatever is derived can be emptied, and a repair brings every reply back', async () => {
  const tomorrow = new Date(server.clock.now() + 86_400_000).toISOString().slice(0, 10)
  const dueMistakes = () => ok(looks[0]!.player.get(`/me/mistakes?date=${tomorrow}`))
  const clocks = () => query(`select key from jobs where kind = 'deadline' order by key`)
  const before = { replies: await replies(), due: await dueMistakes(), clocks: await clocks() }
  expect(before.due.due).toBe(1)
  expect(before.clocks).not.toEqual([])
  expect((await runVerify(server)).printed).toMatch(/^Verified .*: no difference\.$/)

  const all = await emptyings()
  const damage = fc.record({
    statements: fc.subarray(all, { minLength: 2 }),
    oneRowIn: fc.integer({ min: 1, max: 3 }),
  })
  const recovers = fc.asyncProperty(damage, async ({ statements, oneRowIn }) => {
    for (const statement of statements)
      await query(`${statement} and hashtext(one::text) % ${oneRowIn} = 0`)
    expect((await runVerify(server, true)).failure).toBeUndefined()
    expect((await runVerify(server)).printed).toMatch(/^Verified .*: no difference\.$/)
    expect(await dueMistakes()).toEqual(before.due)
    expect(await clocks()).toEqual(expect.arrayContaining(before.clocks))
    // A review on which nothing stands any more is judged when someone opens it.
    if (statements.some((statement) => statement.includes('judgements'))) await openReviews()
    expect(await replies()).toEqual(before.replies)
  })
  const everything = { statements: all, oneRowIn: 1 }
  await fc.assert(recovers, {
    seed: 1582,
    numRuns: 4,
    examples: [[everything]],
    endOnFailure: true,
  })
}, 120_000)
