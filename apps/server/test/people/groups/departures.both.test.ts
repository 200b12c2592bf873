import { LIMITS } from '@nobunaga/protocol'
import { afterAll, describe, expect, test, vi } from 'vitest'
import { departures } from '../../../src/base/db/migrations/departures.ts'
import { banPlayer } from '../../../src/program/hosting/ban.ts'
import { checkGames } from '../../../src/program/hosting/verify.ts'
import { DELAY, HOUR, useServerAndReceiver } from '../../notices/setting.ts'
import { ok, type Client } from '../../support/client.ts'
import { codeOf, formGroup } from './circle.ts'

const { server, receiver, hookUp } = await useServerAndReceiver()

afterAll(async () => {
  for await (const { findings } of checkGames(server.database)) expect(findings).toEqual([])
})

const view = (viewer: Client, { id }: { id: string }) => ok(viewer.get(`/games/${id}`))
const seatNamed = ({ players }: any, ...names: string[]) =>
  players.find(({ name }: any) => names.includes(name))
const holiday = () => ({ until: new Date(server.clock.now() + 240 * HOUR) })

/** Rex, an admin, with a hold on everything that a member can have one on. */
async function entrenched() {
  const { id: group, path, invite, people } = await formGroup(server, 'Ann', 'Rex', 'Cho')
  const [ann, rex, cho] = people
  const spare = await server.signUp('Spare')
  const open = (by: Client, options = {}) => ok(by.post('/games', { seats: 4, group, ...options }))
  const hooks = { group: receiver.open(), table: receiver.open() }
  await ok(ann.patch(`${path}/members/${rex.id}`, { role: 'admin' }))
  await ok(rex.put(`${path}/webhook`, { url: hooks.group.url }))

  const alone = await open(rex, { invited: [cho.id] })
  const withSpare = await open(rex)
  await ok(spare.post(`/games/${withSpare.id}/join`, { invite: withSpare.invite }))
  await ok(rex.delete(`/games/${withSpare.id}/seats/0`))
  const shared = await open(rex, { title: 'Rex rules', invited: [cho.id] })
  await ok(ann.post(`/games/${shared.id}/join`, {}))
  const held = await open(ann, { invited: [rex.id] })

  const game = await server.startGame([rex, ann], { group, moveSeconds: 12 * 3600, pace: 'rounds' })
  await ok(rex.put(`${game.path}/webhook`, { url: hooks.table.url }))
  await ok(rex.post(`${game.path}/cancel`))
  const { games } = await ok(ann.post(`${path}/seasons`, { games: 1, moveSeconds: 3600 }))
  await ok(rex.put('/me/away', holiday()))
  await ok(rex.post(`${path}/chat`, { text: 'Mine' }))
  const tables = { alone, withSpare, shared, held, game, seasonGame: games[0] }
  return { group, path, invite, ann, rex, cho, spare, hooks, ...tables }
}
type Scene = Awaited<ReturnType<typeof entrenched>>

const WAYS = {
  leaves: ({ rex, path }: Scene) => ok(rex.delete(`${path}/members/${rex.id}`)),
  'is removed': ({ ann, rex, path }: Scene) => ok(ann.delete(`${path}/members/${rex.id}`)),
  'is banned': ({ rex }: Scene) => banPlayer(server, rex.id!),
  'is erased': ({ rex }: Scene) => ok(rex.delete('/me')),
}
type Way = keyof typeof WAYS

async function expectNoHold(scene: Scene, way: Way) {
  const { ann, cho, spare, path } = scene
  const putOut = way === 'is removed' || way === 'is banned'
  for (const table of [scene.alone, scene.withSpare])
    expect((await view(ann, table)).status).toBe('cancelled')
  expect((await ok(cho.get('/me/invitations'))).games).toEqual([])
  expect((await view(ann, scene.held)).held).toBeUndefined()

  const shared = await view(ann, scene.shared)
  expect(shared.players).toEqual([{ name: 'Ann', host: true, yours: true }])
  expect(shared.title).toBe(putOut ? undefined : 'Rex rules')
  const byOldLinks = [
    await spare.post(`/games/${shared.id}/join`, { invite: scene.shared.invite }),
    await spare.post(`${path}/preview`, { invite: scene.invite }),
  ]
  expect(byOldLinks.map(({ status }) => status)).toEqual(putOut ? [403, 403] : [200, 200])

  for (const game of way === 'leaves' ? [scene.seasonGame] : [scene.seasonGame, scene.game]) {
    const seen = await view(ann, game)
    const seat = seatNamed(seen, 'Rex', 'Former player')
    expect(seat).toMatchObject({ dismissed: true, away: way === 'is erased' ? 'erased' : 'own' })
    expect([seat.awayUntil, seat.waitsUntil, seen.cancelRequest].filter(Boolean)).toEqual([])
  }
  const { webhook } = await ok(ann.get(`${scene.game.path}/notices`))
  const ofGroup = await ok(ann.get(`${path}/webhook`))
  expect([!!webhook, !!ofGroup.webhook]).toEqual([!putOut, !putOut])
  const { members } = await ok(ann.get(path))
  expect(members.map(({ name, role }: any) => `${name} ${role}`)).toEqual([
    'Ann admin',
    'Cho member',
  ])
  const { messages } = await ok(ann.get(`${path}/chat`))
  expect(messages).toHaveLength(way === 'is erased' ? 0 : 1)
}

describe.each(Object.keys(WAYS) as Way[])('whoever %s', (way) => {
  test('has no hold left', async () => {
    const scene = await entrenched()
    await WAYS[way](scene)
    await expectNoHold(scene, way)
  })

  test('has none either if the server fails halfway', async () => {
    const scene = await entrenched()
    const execute = server.games.execute.bind(server.games)
    const failing = vi.spyOn(server.games, 'execute')
    failing.mockImplementation((id, ...rest) =>
      id === scene.shared.id ? Promise.reject(new Error('Halfway')) : execute(id, ...rest),
    )
    await expect(WAYS[way](scene)).rejects.toThrow()
    failing.mockRestore()
    server.logged.length = 0
    await server.pass(90_000)
    await expectNoHold(scene, way)
  })
})

test('a member who was removed under 0.2.0 loses the holds that are still stored', async () => {
  const scene = await entrenched()
  const { query } = server.database
  await query(
    `update group_members set left_at = now(), role = 'member', barred = true where user_id = $1`,
    [scene.rex.id],
  )
  // That release gave the group's webhook to another admin, so it cannot be told from theirs.
  await query('delete from channels where group_id = $1', [scene.group])
  await query(`delete from jobs where kind = 'departure'`)
  for (const statement of departures) if (!statement.startsWith('alter')) await query(statement)
  await server.pass(1000)
  await expectNoHold(scene, 'is removed')
})

test('a removed member can only watch his games, until he is let back in', async () => {
  const scene = await entrenched()
  const { ann, rex, path, game } = scene
  await WAYS['is removed'](scene)
  const seen = await view(rex, game)
  expect(seen).toMatchObject({ you: expect.any(Number), legalMoves: [], candidates: [] })
  expect(seen.invite).toBeUndefined()
  for (const request of [
    rex.post(`/games/${scene.seasonGame.id}/return`),
    rex.post(`${game.path}/moves`, { version: seen.version, move: { type: 'take-leader' } }),
    rex.post(`${game.path}/cancel`),
    rex.post(`${game.path}/chat`, { text: 'Still here' }),
    rex.put(`${game.path}/webhook`, { url: scene.hooks.table.url }),
    rex.delete(`${game.path}/webhook`),
  ])
    expect(await codeOf(request)).toBe('403 dismissed')
  await ok(rex.put('/me/away', holiday()))
  expect(seatNamed(await view(ann, scene.seasonGame), 'Rex').awayUntil).toBeUndefined()

  const { id, invite } = await view(ann, scene.held)
  expect(await codeOf(rex.post(`/games/${id}/join`, { invite }))).toBe('403 removed-from-group')
  const asked = ann.post(`/games/${id}/invitations`, { invited: [rex.id] })
  expect(await codeOf(asked)).toMatch(/ruled-out$/)
  expect((await ok(ann.post(`/games/${scene.shared.id}/cancel`))).status).toBe('cancelled')

  await ok(rex.delete('/me/away'))
  await ok(rex.post(`${path}/join`, { invite: (await ok(ann.get(path))).invite }))
  expect(seatNamed(await ok(rex.post(`${game.path}/return`)), 'Rex').away).toBeUndefined()
})

test('his sealed list and quiet hours stop acting, and a cancel does not need him', async () => {
  const { id: group, path, people } = await formGroup(server, 'Ann', 'Ben', 'Cho')
  const game = await server.startGame(people, { group, pace: 'rounds', moveSeconds: 86_400 })
  const { turn, version, roundDeadline } = await game.view()
  const mover = game.players[turn]!
  const rex = game.players.find((one, seat) => seat !== turn && one !== people[0])!
  const hour = (n: number) => new Date(server.clock.now() + n * HOUR).toISOString().slice(11, 16)
  await ok(rex.put('/me/quiet-hours', { timeZone: 'UTC', from: hour(-1), to: hour(8) }))
  const { candidates: moves, you } = await view(rex, game)
  await ok(rex.put(`${game.path}/choices`, { version, moves }))
  expect((await view(mover, game)).roundDeadline > roundDeadline).toBe(true)

  await ok(people[0].delete(`${path}/members/${rex.id}`))
  const after = await view(mover, game)
  expect([after.roundDeadline, after.players[you].sealed]).toEqual([roundDeadline, undefined])
  for (const one of people) if (one !== rex) await ok(one.post(`${game.path}/cancel`))
  expect((await view(mover, game)).status).toBe('cancelled')
})

test('the group never reads the new name of someone who has gone', async () => {
  const { id: group, path, people } = await formGroup(server, 'Ann', 'Rex')
  const [ann, rex] = people
  const hook = receiver.open()
  await ok(ann.put(`${path}/webhook`, { url: hook.url }))
  await ok(rex.post(`${path}/chat`, { text: 'Bye' }))
  const game = await server.startGame([ann, rex], { group })
  const outsiders = await server.startGame([rex, await server.signUp()], { group })
  await ok(rex.delete(`${path}/members/${rex.id}`))
  await ok(rex.patch('/me', { name: 'Insult' }))
  await server.pass(DELAY)

  expect(hook.notices().map((notice) => notice.game)).toEqual([game.id])
  const games = await ok(ann.get(`${path}/games`))
  const chat = await ok(ann.get(`${path}/chat`))
  expect(games.games).toMatchObject([{ id: game.id }])
  for (const shown of [games, chat, hook.notices()].map((one) => JSON.stringify(one))) {
    expect(shown).toContain('Rex')
    expect(shown).not.toContain('Insult')
  }
  const playedOn = await outsiders.move()
  expect([playedOn.moveCount, playedOn.group]).toEqual([1, undefined])
  await ok(rex.delete('/me'))
  expect(JSON.stringify(await ok(ann.get(`${path}/games`)))).not.toContain('Rex')
})

test('an admin cancels any open table of the group, and no running game', async () => {
  const { id: group, people } = await formGroup(server, 'Ann', 'Ben', 'Cho')
  const [ann, ben, cho] = people
  const cancel = `/games/${(await ok(ben.post('/games', { seats: 3, group }))).id}/cancel`
  expect(await codeOf(cho.post(cancel))).toBe('403 not-seated')
  const { token } = await ok(ann.post('/me/tokens', { name: 'Bot' }))
  const asProgram = ann.request('POST', cancel, undefined, { authorization: `Bearer ${token}` })
  expect(await codeOf(asProgram)).toBe('403 play-only')
  for (let n = 0; n < 2; n++) expect((await ok(ann.post(cancel))).status).toBe('cancelled')
  const game = await server.startGame([ben, cho], { group })
  expect(await codeOf(ann.post(`${game.path}/cancel`))).toBe('403 not-seated')
})

test('whoever the host removes from a table leaves no invitation or webhook there', async () => {
  const [ann, rex, cho] = (await formGroup(server, 'Ann', 'Rex', 'Cho')).people
  const { id, invite } = await ok(ann.post('/games', { seats: 4 }))
  await ok(rex.post(`/games/${id}/join`, { invite }))
  await ok(rex.post(`/games/${id}/invitations`, { invited: [cho.id] }))
  await ok(rex.put(`/games/${id}/webhook`, { url: receiver.open().url }))
  expect((await ok(ann.delete(`/games/${id}/seats/1`))).held).toBeUndefined()
  expect((await ok(ann.get(`/games/${id}/notices`))).webhook).toBeNull()
})

describe.each(['blocked', 'removed'])('a rematch leaves out whoever is %s', (how) => {
  async function afterGame() {
    const { id: group, path, people } = await formGroup(server, 'Ann', 'Rex', 'Cho')
    const [ann, rex, cho] = people
    const game = await server.startGame(people, { group })
    await ok(rex.put(`${game.path}/webhook`, { url: receiver.open().url }))
    await game.finish()
    await ok(
      how === 'blocked' ? ann.put(`/me/blocks/${rex.id}`) : ann.delete(`${path}/members/${rex.id}`),
    )
    return { ann, rex, cho, group, rematch: `${game.path}/rematch` }
  }

  test('who is not told of it, and gets one of his own that leads no one else away', async () => {
    const { ann, rex, cho, rematch } = await afterGame()
    const hook = await hookUp(rex)
    const next = await ok(ann.post(rematch))
    await server.pass(0)
    expect([next.held, hook.kinds().includes('invitation')]).toEqual([['Cho'], false])
    expect((await ok(ann.get(`/games/${next.id}/notices`))).webhook).toBeNull()
    const own = await ok(rex.post(rematch))
    expect(own).toMatchObject({ players: [{ name: 'Rex' }], held: expect.arrayContaining(['Ann']) })
    expect((await ok(rex.post(rematch))).id).toBe(own.id)
    expect((await ok(ann.get('/me/invitations'))).games.length).toBe(how === 'blocked' ? 0 : 1)
    expect((await ok(cho.post(rematch))).id).toBe(next.id)
    await ok(rex.post(`/games/${own.id}/cancel`))
    expect((await ok(rex.post(rematch))).status).toBe('open')
  })

  test('even if he asks for it first', async () => {
    const { ann, rex, cho, group, rematch } = await afterGame()
    await ok(rex.post(rematch))
    const next = await ok(ann.post(rematch))
    expect(next).toMatchObject({ group, players: [{ name: 'Ann' }], held: ['Cho'] })
    expect((await ok(cho.post(rematch))).id).toBe(next.id)
  })
})

test('a block frees the seats that one held for that player, and hides their messages', async () => {
  const { path, people } = await formGroup(server, 'Ann', 'Rex', 'Cho')
  const [ann, rex, cho] = people
  const game = await server.startGame([ann, rex])
  const table = await ok(ann.post('/games', { seats: 3, invited: [rex.id, cho.id] }))
  for (const place of [path, game.path]) await ok(rex.post(`${place}/chat`, { text: 'Boo' }))
  await ok(ann.put(`/me/blocks/${rex.id}`))

  expect((await view(ann, table)).held).toEqual(['Cho'])
  expect(await codeOf(ann.post('/games', { seats: 2, invited: [rex.id] }))).toMatch(/ruled-out$/)
  for (const place of [path, game.path])
    expect(await ok(ann.get(`${place}/chat`))).toMatchObject({ messages: [], unread: 0 })
  expect(await ok(ann.get('/me/unread'))).toEqual({ games: [], groups: [] })
  expect((await ok(cho.get(`${path}/chat`))).messages).toHaveLength(1)
})

async function flood(chat: string, writer: Client, count: number) {
  await server.database.query(
    `with counted as (
       update chats set last_number = last_number + $3 where chat_id = $1 returning last_number)
     insert into chat_messages (chat_id, user_id, at, number, move, text)
     select $1, $2, now(), last_number - n + 1, 0, 'Spam' from counted, generate_series(1, $3) n`,
    [chat, writer.id, count],
  )
}

test('a flood in a group’s chat pushes out only its writer’s messages', async () => {
  const { id, path, people } = await formGroup(server, 'Ann', 'Rex')
  const [ann, rex] = people
  await ok(ann.post(`${path}/chat`, { text: 'First' }))
  await flood(id, rex, LIMITS.chatMessages - 2)
  for (const writer of [rex, rex, ann]) await ok(writer.post(`${path}/chat`, { text: 'More' }))
  const { messages } = await ok(ann.get(`${path}/chat?after=5`))
  expect(messages.map(({ number, text }: any) => `${number} ${text}`)).toEqual([
    '1 First',
    '4 Spam',
  ])
})

test('one player cannot fill a table’s chat for the others', async () => {
  const { id, path, players } = await server.startGame(2)
  const [ann, rex] = players as [Client, Client]
  await ok(ann.post(`${path}/chat`, { text: 'First' }))
  await flood(id, rex, LIMITS.chatShare - 1)
  const race = await Promise.all(
    [1, 2].map(() => codeOf(rex.post(`${path}/chat`, { text: 'More' }))),
  )
  expect(race.sort()).toEqual(['201 undefined', '409 chat-full'])
  await ok(ann.post(`${path}/chat`, { text: 'Still heard' }))
})

test('whoever renames himself after another gets the number, everywhere', async () => {
  const { id: group, path, people } = await formGroup(server, 'Rex', 'Cho', 'Ann')
  const [rex, cho, ann] = people
  const before = await server.startGame([rex, cho, ann], { group })
  await ok(cho.post(`${path}/chat`, { text: 'Hello' }))
  for (const [who, name] of [
    [rex, 'Cho'],
    [cho, 'CHO'],
    [cho, 'Cho'],
  ] as const) {
    server.clock.advance(1000)
    await ok(who.patch('/me', { name }))
  }
  const nameOf = (list: any[], { id }: Client) => list.find((one) => one.id === id).name
  const { members } = await ok(ann.get(path))
  const { contacts } = await ok(ann.get('/me/contacts'))
  for (const list of [members, contacts])
    expect([nameOf(list, cho), nameOf(list, rex)]).toEqual(['Cho', 'Cho (2)'])
  expect((await ok(ann.get(`${path}/chat`))).messages).toMatchObject([{ name: 'Cho' }])
  for (const game of [before, await server.startGame([rex, cho])]) {
    const { players, you } = await view(cho, game)
    expect([players[you].name, seatNamed({ players }, 'Cho (2)').yours]).toEqual(['Cho', undefined])
  }
})
