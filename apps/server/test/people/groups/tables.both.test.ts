import { expect, test } from 'vitest'
import { repairGame } from '../../../src/program/hosting/repair.ts'
import { checkGame } from '../../../src/program/hosting/verify.ts'
import { channelsOf, DELAY, HOUR, useServerAndReceiver } from '../../notices/setting.ts'
import { ok } from '../../support/client.ts'
import { codeOf, formGroup } from './circle.ts'

const { server, receiver } = await useServerAndReceiver()

test('members open tables, sit down without a link, and keep the past of those who have gone', async () => {
  const { id: group, path, people } = await formGroup(server, 'Ann', 'Ben', 'Cho')
  const [ann, ben, cho] = people
  const stranger = await server.signUp()
  const list = (query = '') => ok(cho.get(`${path}/games?${query}`))
  const ids = async (query?: string) => (await list(query)).games.map(({ id }: any) => id)
  expect(await codeOf(stranger.post('/games', { seats: 2, group }))).toBe('403 not-member')
  expect(await codeOf(ann.post('/games', { seats: 2, group: 'x' }))).toBe('404 no-such-group')

  const socket = await cho.socket()
  const open = await ok(ann.post('/games', { seats: 3, group }))
  expect(await socket.next()).toEqual({ type: 'changed', topic: 'group', group })
  socket.ws.close()
  expect(await codeOf(stranger.post(`/games/${open.id}/join`, {}))).toBe('403 wrong-invite')
  expect((await ok(ben.post(`/games/${open.id}/join`, {}))).you).toBe(1)

  const game = await server.startGame([ann, ben], { group })
  await server.startGame([ann, ben])
  const first = await list('limit=1')
  expect(first.games).toMatchObject([{ id: game.id, you: null }])
  expect(await ids(`after=${first.next}`)).toEqual([open.id])
  expect(JSON.stringify(await list())).not.toContain(open.invite)

  const { result } = await game.finish()
  await ok(ann.post(`/games/${open.id}/cancel`))
  expect([await ids(), await ids('status=finished')]).toEqual([[], [game.id]])

  await ok(ben.delete(`${path}/members/${ben.id}`))
  expect((await ok(ben.post(`${game.path}/rematch`))).group).toBeUndefined()
  await ok(ann.delete('/me'))
  const [past] = (await list('status=finished')).games
  expect(past.result).toEqual(result)
  expect(past.players.map(({ name }: any) => name).sort()).toEqual(['Ben', 'Former player'])

  await server.database.query('update games set group_id = null where id = $1', [game.id])
  const { differences } = await checkGame(server.database, game.id)
  expect(differences).toEqual([`games.group_id is null, not ${group}`])
  await repairGame(server, game.id)
  expect(await ids('status=finished')).toEqual([game.id])
})

test('one webhook hears of all the group’s tables, each thing once', async () => {
  const { id: group, path, people } = await formGroup(server, 'Ann', 'Ben', 'Cho')
  const [ann, ben, cho] = people
  const hook = receiver.open()
  const another = receiver.open()
  await ok(ann.put(`${path}/webhook`, { url: hook.url }))
  await ok(ann.post(`${path}/webhook/test`))
  await ok(ann.patch('/me/notices', { language: 'ja' }))
  // Nor do the quiet hours of whoever set it hold it up.
  const hour = (n: number) => new Date(server.clock.now() + n * HOUR).toISOString().slice(11, 16)
  await ok(ann.put('/me/quiet-hours', { timeZone: 'UTC', from: hour(-1), to: hour(3) }))
  expect(await channelsOf(ann)).toEqual([])
  const { webhook } = await ok(ben.get(`${path}/webhook`))
  expect(webhook).toMatchObject({ address: receiver.host, language: 'en' })
  expect(await codeOf(ann.delete(`/me/channels/${webhook.id}`))).toBe('404 no-such-channel')

  const plain = await server.startGame([ann, ben], { group })
  const same = await server.startGame([ben, cho], { group })
  const other = await server.startGame([ben, cho], { group })
  await server.startGame([ann, ben])
  await ok(ben.put(`${same.path}/webhook`, { url: hook.url }))
  await ok(ben.put(`${other.path}/webhook`, { url: another.url }))
  const reach = await ok(ann.get(`${plain.path}/notices`))
  expect(reach).toEqual({ unreachable: [0, 1], webhook: null, groupWebhook: true })
  await server.pass(DELAY)
  const heard = () => hook.notices().map(({ kind, game }) => `${kind} ${game}`)
  const turns = [plain, same, other].map(({ id }) => `turn ${id}`)
  expect(heard().sort()).toEqual(['test null', ...turns.sort()])
  expect(hook.notices().filter(({ text }) => /your/i.test(text) && !/test/i.test(text))).toEqual([])
  expect(another.kinds()).toEqual(['turn'])

  // It outlives the account that set it.
  await ok(ann.delete('/me'))
  await other.finish()
  await server.pass(2 * DELAY)
  expect(heard().filter((one) => one === `result ${other.id}`)).toHaveLength(1)
  expect((await ok(cho.post(`${other.path}/rematch`))).group).toBe(group)
  await ok(ben.delete(`${path}/webhook`))
  expect(await ok(cho.get(`${path}/webhook`))).toEqual({ webhook: null })
})

test('a group talks, with unread marks', async () => {
  const { id, path, people } = await formGroup(server, 'Ann', 'Ben', 'Ben')
  const [ann, ben, namesake] = people
  const said = async (query = '') => (await ok(ann.get(`${path}/chat?${query}`))).messages
  const unread = async () => (await ok(ann.get('/me/unread'))).groups
  const socket = await ann.socket()
  for (let n = 0; n < 2; n++)
    await ok(ben.request('POST', `${path}/chat`, { text: 'Tonight?' }, { 'idempotency-key': 'k' }))
  expect(await socket.next()).toEqual({ type: 'changed', topic: 'group-chat', group: id })
  socket.ws.close()
  await ok(namesake.post(`${path}/chat`, { text: 'Yes' }))
  await ok(ann.post(`${path}/chat`, { text: 'Good' }))
  expect(await unread()).toEqual([{ id, unread: 2 }])
  await ok(ann.put(`${path}/chat/read`, { number: 2 }))
  expect(await unread()).toEqual([])

  await ok(namesake.delete(`${path}/members/${namesake.id}`))
  expect(await said()).toMatchObject([
    { name: 'Ben', text: 'Tonight?', yours: false },
    { name: 'Ben (2)', text: 'Yes' },
    { name: 'Ann', text: 'Good', yours: true },
  ])
  await ok(namesake.delete('/me'))
  expect(await said()).toMatchObject([{ text: 'Tonight?' }, { text: 'Good' }])

  await ok(ben.post(`${path}/chat`, { text: 'Years later' }))
  const { next } = await ok(ann.get(`${path}/chat?limit=1`))
  expect(await said(`after=${next}`)).toMatchObject([{ text: 'Tonight?' }, { text: 'Good' }])
})

test('at a group’s table no one reads like a member who had the name first, seated or not', async () => {
  const { id: group, people } = await formGroup(server, 'Ada', 'Cyd')
  const [ada, cyd] = people
  const { id, invite } = await ok(cyd.post('/games', { seats: 4, group }))
  const names = async () => (await ok(ada.get(`/games/${id}`))).players.map(({ name }) => name)
  await server.pass(1000)
  await ok(cyd.patch('/me', { name: 'Ada' }))
  await ok((await server.signUp('ada')).post(`/games/${id}/join`, { invite }))
  expect(await names()).toEqual(['Ada (2)', 'ada (3)'])
  await ok(ada.post(`/games/${id}/join`, { invite }))
  expect(await names()).toEqual(['Ada (2)', 'ada (3)', 'Ada'])
})

test('a group’s game with only one member says that it is not rated', async () => {
  const { id: group, people } = await formGroup(server, 'Ada', 'Cyd')
  const unrated = async (players) =>
    (await (await server.startGame(players, { group })).view()).unrated
  expect([await unrated(people), await unrated([people[0], await server.signUp()])]).toEqual([
    undefined,
    true,
  ])
})
