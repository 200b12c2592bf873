import { expect, test } from 'vitest'
import { codeOf, formGroup } from '../people/groups/circle.ts'
import { ok, type Client } from '../support/client.ts'
import { useServer } from '../support/server.ts'

const server = useServer()

async function withSeason() {
  const group = await formGroup(server, 'Admin', 'Shy')
  const { id, games } = await ok(group.people[0].post(`${group.path}/seasons`, { games: 1 }))
  return {
    ...group,
    season: `${group.path}/seasons/${id}`,
    club: `/clubs/${id}`,
    game: games[0].id,
  }
}

test('a season is private until an admin says so, and a member is unnamed until they do', async () => {
  const { path, season, club, game, invite, people } = await withSeason()
  const [admin, shy] = people
  const traces = async () => {
    const page = JSON.stringify(await ok(server.nobody.get(club)))
    return ['Admin', 'Shy', shy.id!, game, invite].filter((trace) => page.includes(trace))
  }
  expect(await codeOf(server.nobody.get(club))).toBe('404 not-public')

  await ok(admin.put(`${season}/public`))
  expect(await traces()).toEqual(['Admin'])
  expect((await ok(shy.get(`${path}/publicity`))).seasons).toMatchObject([
    { entered: true, shown: null },
  ])
  await ok(shy.put(`${season}/appearance`, { shown: true }))
  expect(await traces()).toEqual(['Admin', 'Shy', shy.id, game])

  await ok(admin.delete(`${season}/public`))
  expect(await codeOf(server.nobody.get(club))).toBe('404 not-public')
  await ok(admin.put(`${season}/public`))
  expect(await traces()).toEqual(['Admin'])

  await ok(shy.put(`${season}/appearance`, { shown: true }))
  await ok(shy.delete(`${path}/members/${shy.id}`))
  expect(await traces()).toEqual(['Admin'])
})

test('admins answer those who ask, and no one is let in unasked or asks twice', async () => {
  const { path, season, club, people } = await withSeason()
  const [admin, member] = people
  const welcome = await server.signUp('Welcome')
  const pest = await server.signUp('Shy')
  const approve = (one: Client) => admin.post(`${path}/requests/${one.id}/approval`)
  const asking = async (by: Client) =>
    (await ok(by.get(`${path}/publicity`))).requests.map(({ name }: any) => name)
  await ok(admin.put(`${season}/public`))
  expect(await codeOf(approve(welcome))).toBe('404 no-such-request')

  for (const one of [welcome, pest, pest]) {
    server.clock.advance(1)
    await ok(one.put(`${club}/request`))
  }
  expect([await asking(admin), await asking(member)]).toEqual([['Welcome', 'Shy (2)'], []])
  await ok(approve(welcome))
  await ok(admin.delete(`${path}/requests/${pest.id}`))
  await ok(pest.delete(`${club}/request`))
  await ok(pest.put(`${club}/request`))
  expect(await asking(admin)).toEqual([])
  expect([(await ok(welcome.get(club))).you, (await ok(pest.get(club))).you]).toEqual([
    'member',
    'declined',
  ])

  await ok(admin.delete(`${path}/members/${welcome.id}`))
  expect(await codeOf(welcome.put(`${club}/request`))).toBe('403 removed-from-group')
})
