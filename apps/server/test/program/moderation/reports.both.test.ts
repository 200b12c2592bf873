import { LIMITS } from '@nobunaga/protocol'
import { beforeAll, expect, test } from 'vitest'
import { perform, type Call } from '../../../src/program/cli/host-commands.ts'
import { codeOf, formGroup } from '../../people/groups/circle.ts'
import { ok, type Client } from '../../support/client.ts'
import { useServer } from '../../support/server.ts'
import { runVerify } from '../../support/verify.ts'

const server = useServer()
let moderator: Client

async function host(name: Call['name'], args: object) {
  const printed: string[] = []
  const terminal = {
    print: (line: string) => printed.push(line),
    signal: new AbortController().signal,
  }
  await perform({ name, args }, server, terminal as never)
  return printed
}

beforeAll(async () => {
  moderator = await server.signUp('Magistrate')
  await host('setModerator', { user: 'Magistrate', is: true })
})

async function shown(id: string, status = 'open') {
  const { reports } = await ok(moderator.get(`/reports?status=${status}&limit=100`))
  return reports.find((report: any) => report.id === id)
}
const act = (id: string, body: object) => moderator.post(`/reports/${id}/acts`, body)
const numbers = ({ messages }: any) => messages.map(({ number }: any) => number)

test('a report shows what stood around a message, and a moderator reaches nothing else', async () => {
  const { id: group, path, people } = await formGroup(server, 'Rude', 'Hurt')
  const [rude, hurt] = people
  for (let n = 1; n <= 9; n++) await ok(rude.post(`${path}/chat`, { text: `Said ${n}` }))
  const report = { player: rude.id, group, message: 7, text: 'Enough' }
  const { id } = await ok(hurt.post('/reports', report))
  expect(await ok(hurt.post('/reports', { ...report, text: 'Really' }))).toEqual({ id })
  await ok(rude.post(`${path}/chat`, { text: 'Said later' }))
  await ok(rude.delete(`${path}/chat/7`))
  expect((await ok(moderator.get('/moderation-log'))).acts).toContainEqual(
    expect.objectContaining({ act: 'admin-delete', by: { id: rude.id, name: 'Rude' } }),
  )

  const seen = await shown(id)
  expect(seen).toMatchObject({ text: 'Really', by: { id: hurt.id }, player: { name: 'Rude' } })
  expect(numbers(seen)).toEqual([2, 3, 4, 5, 6, 7, 8, 9])
  expect(seen.messages[5]).toMatchObject({ text: 'Said 7', deleted: true })
  expect(await codeOf(moderator.get(`${path}/chat`))).toBe('403 not-member')
  expect(await codeOf(act(id, { act: 'delete-message', message: 1 }))).toBe('404 no-such-message')
  const bystander = await server.signUp()
  expect(await codeOf(act(id, { act: 'ban', player: bystander.id }))).toBe('404 no-such-player')

  await ok(act(id, { act: 'delete-message', message: 8 }))
  await host('deleteMessage', { chat: group, number: '1' })
  expect(numbers(await ok(hurt.get(`${path}/chat`)))).toEqual([2, 3, 4, 5, 6, 9, 10])
  expect((await host('messages', { chat: group }))[0]).toBe(`2\tRude\t${rude.id}\tSaid 2`)
})

test('no one reports a message that they cannot read, or pins it on another', async () => {
  const { id: group, path, people } = await formGroup(server, 'Ann', 'Ben', 'Cho')
  const [ann, ben, cho] = people
  const game = await server.startGame([ann, ben])
  for (const chat of [path, game.path]) await ok(ann.post(`${chat}/chat`, { text: 'Private' }))
  const about = (by: Client, more: object) => by.post('/reports', { player: ann.id, ...more })

  expect(await codeOf(about(moderator, { game: game.id, message: 1 }))).toBe('403 not-seated')
  expect(await codeOf(about(moderator, { group, message: 1 }))).toBe('403 not-member')
  expect(await codeOf(about(cho, { group, game: game.id, message: 1 }))).toBe('400 bad-request')
  expect(await codeOf(about(cho, { group, message: 1, player: ben.id }))).toBe(
    '404 no-such-message',
  )
  const { id } = await ok(about(moderator, { game: game.id }))
  expect((await shown(id)).messages).toEqual([])
})

test('a title is deleted, a player banned and unbanned, and each act is logged once', async () => {
  const rude = await server.signUp('Vulgar')
  const hurt = await server.signUp('Passer-by')
  const table = await ok(rude.post('/games', { seats: 2, listed: true, title: 'Filth' }))
  const { people } = await ok(hurt.get(`/games/${table.id}/people`))
  const { id } = await ok(hurt.post('/reports', { player: people[0].id, game: table.id }))
  await ok(rude.patch('/me', { name: 'Angel' }))
  const twice = async (body: object) => {
    await ok(act(id, body))
    await ok(act(id, body))
    server.clock.advance(1)
  }

  await twice({ act: 'delete-title' })
  expect((await ok(hurt.get(`/games/${table.id}`))).title).toBeUndefined()
  await twice({ act: 'ban', player: rude.id })
  expect((await rude.get('/me/games')).status).toBe(401)
  await twice({ act: 'close' })
  expect(await shown(id)).toBeUndefined()
  expect(await shown(id, 'closed')).toMatchObject({
    nameThen: 'Vulgar',
    title: { text: 'Filth', deleted: true },
    player: { name: 'Angel', banned: true },
  })
  await twice({ act: 'unban', player: rude.id })

  const first = await ok(moderator.get('/moderation-log?limit=2'))
  const second = await ok(moderator.get(`/moderation-log?limit=2&after=${first.next}`))
  expect([...first.acts, ...second.acts]).toMatchObject(
    ['unban', 'close', 'ban', 'delete-title'].map((act) => ({
      act,
      by: { id: moderator.id },
      player: { id: rude.id },
    })),
  )
  expect((await runVerify(server)).failure).toBeUndefined()
})

test('only the host bans a moderator, and takes the right away', async () => {
  const other = await server.signUp('Deputy')
  await host('setModerator', { user: other.id, is: true })
  const { id } = await ok(other.post('/reports', { player: moderator.id }))
  expect(await codeOf(act(id, { act: 'ban', player: other.id }))).toBe('403 is-moderator')
  expect(await host('players', { search: 'Deputy' })).toEqual([
    expect.stringMatching(/\tmoderator$/),
  ])
  await host('setModerator', { user: other.id, is: false })
  expect(await codeOf(other.get('/reports'))).toBe('403 not-moderator')
  expect(await ok(other.get('/me/moderation'))).toEqual({ waiting: null })
})

test('a player has only so many reports open', async () => {
  const { id: group, path, people } = await formGroup(server, 'Talker', 'Eager')
  const [talker, eager] = people
  const all = Array.from({ length: LIMITS.openReports + 1 }, async () => {
    const { number: message } = await ok(talker.post(`${path}/chat`, { text: 'Hm' }))
    return (await eager.post('/reports', { player: talker.id, group, message })).status
  })
  expect((await Promise.all(all)).filter((status) => status !== 201)).toEqual([409])
})
