import { expect, onTestFinished, test } from 'vitest'
import { checkGroups } from '../../src/program/hosting/verify-groups.ts'
import { advance } from '../../src/league/seasons/advance.ts'
import { ok } from '../support/client.ts'
import { formGroup, playFor } from '../support/season.ts'
import { startServer, useServer } from '../support/server.ts'

const one = useServer()

test('two servers start one season, and deal each of its tables once', async () => {
  const two = await startServer(one.env)
  onTestFinished(two.stop)
  const { id: group, members, path } = await formGroup(one.url, 9)
  const starts = await Promise.all(
    [one, two].map(({ url }) => members[0].at(url).post(`${path}/seasons`, { games: 3 })),
  )
  expect(starts.map(({ status }) => status).sort()).toEqual([201, 409])

  let season = starts.find(({ status }) => status === 201).body
  const { id } = season
  while (season.status === 'playing') {
    const running = season.games.filter(({ status }) => status === 'playing')
    const at = (n: number) => members.map((member) => member.at([one, two][n % 2].url))
    await Promise.all(running.map((game, n) => playFor(at(n), game.id)))
    await Promise.all([one, two, one, two].map((server) => advance(server, { id, group })))
    season = await ok(members[0].get(`${path}/seasons/${id}`))
  }
  await Promise.all([one.pass(0), two.pass(0)])
  expect(season.standings.map(({ played }) => played)).toEqual(Array(9).fill(3))
  expect(await one.database.query('select from games')).toHaveLength(9)
  expect((await checkGroups(one.database).next()).value).toEqual({ id: group, differences: [] })
  expect(two.logged.filter(({ level }) => level >= 50)).toEqual([])
})
