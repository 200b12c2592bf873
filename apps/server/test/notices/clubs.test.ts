import { QUOTAS } from '@nobunaga/protocol'
import { expect, test } from 'vitest'
import { formGroup } from '../people/groups/circle.ts'
import { ok } from '../support/client.ts'
import { HOUR, useServerAndReceiver } from './setting.ts'

const { server, hookUp } = await useServerAndReceiver()
type Hook = Awaited<ReturnType<typeof hookUp>>

const heard = (hook: Hook, kind: string) =>
  hook.notices().flatMap((notice) => (notice.kind === kind ? notice.text : []))

async function withSeason() {
  const group = await formGroup(server, 'Admin', 'Shy')
  const { id } = await ok(group.people[0].post(`${group.path}/seasons`, { games: 2 }))
  return { ...group, season: `${group.path}/seasons/${id}`, club: `/clubs/${id}` }
}

test('a season’s players hear that it is public, and stay unnamed, as does one who comes later', async () => {
  const { path, season, club, invite, people } = await withSeason()
  const [admin, shy] = people
  const hooks = [await hookUp(admin), await hookUp(shy)]
  for (let n = 0; n <= QUOTAS.public.burst; n++) {
    await ok(admin.delete(`${season}/public`))
    await ok(admin.put(`${season}/public`))
    await server.pass(0)
  }
  expect(hooks.map((hook) => heard(hook, 'public').length)).toEqual([0, QUOTAS.public.burst])
  expect(heard(hooks[1]!, 'public')[0]).toMatch(/Season 1 of .?Kiyosu.? is now public/)

  const late = await server.signUp('Late')
  await ok(late.post(`${path}/join`, { invite }))
  await ok(late.delete(`${path}/sit-out`))
  await server.pass(0)
  const { standings } = await ok(server.nobody.get(club))
  expect(standings.map(({ user }: any) => user?.name).sort()).toEqual([
    'Admin',
    undefined,
    undefined,
  ])
  expect((await ok(late.get(`${path}/publicity`))).seasons).toMatchObject([
    { entered: true, shown: null },
  ])
})

test('admins hear of requests, but not of each in a flood, and those who asked hear the answer', async () => {
  const { path, season, club, people } = await withSeason()
  const [admin, member] = people
  await ok(admin.put(`${season}/public`))
  const askers = await Promise.all(Array.from({ length: 5 }, () => server.signUp('Insult')))
  const toAdmin = await hookUp(admin)
  const toMember = await hookUp(member)
  const toWelcome = await hookUp(askers[0]!)
  const toDeclined = await hookUp(askers[1]!, 'ja')
  for (const asker of askers) {
    await ok(asker.put(`${club}/request`))
    await server.pass(0)
  }
  expect(heard(toAdmin, 'join-request')).toHaveLength(QUOTAS['join-request'].burst)
  expect(heard(toAdmin, 'join-request').join()).not.toContain('Insult')
  expect(heard(toMember, 'join-request')).toEqual([])

  await ok(admin.post(`${path}/requests/${askers[0]!.id}/approval`))
  await ok(admin.delete(`${path}/requests/${askers[1]!.id}`))
  await server.pass(12 * HOUR)
  expect(heard(toWelcome, 'join-answer')).toEqual([expect.stringContaining('now a member')])
  expect(heard(toDeclined, 'join-answer')).toEqual([expect.stringContaining('断られました')])
  expect(heard(toAdmin, 'join-request').slice(QUOTAS['join-request'].burst)).toEqual([
    expect.stringContaining('3 people ask'),
  ])
})

test('moderators hear how many reports wait, within a quota, and not once all are closed', async () => {
  const moderator = await server.signUp()
  const rude = await server.signUp()
  await server.database.db
    .insertInto('moderators')
    .values({ user_id: moderator.id!, since: new Date() })
    .execute()
  const hook = await hookUp(moderator)
  const reports = []
  for (let n = 0; n < 5; n++) {
    const report = { player: rude.id, text: 'Insult' }
    reports.push(await ok((await server.signUp()).post('/reports', report)))
    await server.pass(0)
  }
  for (const { id } of reports) await ok(moderator.post(`/reports/${id}/acts`, { act: 'close' }))
  await server.pass(6 * HOUR)
  expect(heard(hook, 'report')).toEqual(
    ['A report is', '2 reports are', '3 reports are'].map((text) => expect.stringContaining(text)),
  )
})
