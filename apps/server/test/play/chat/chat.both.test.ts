import { LIMITS } from '@nobunaga/protocol'
import { expect, test } from 'vitest'
import { ok, type Client } from '../../support/client.ts'
import { passSeat } from '../../support/keys.ts'
import { useServer } from '../../support/server.ts'

const server = useServer()

async function table() {
  const game = await server.startGame(2)
  const [first, second] = game.players as [Client, Client]
  return { game, first, second, chat: `${game.path}/chat` }
}
const texts = (page: any) => page.messages.map((message: any) => message.text)

test('a message keeps its text and its move, and leaves the version alone', async () => {
  const { game, first, second, chat } = await table()
  const text = " <b>敵は本能寺にあり</b>\n'); -- "
  expect((await first.post(chat, { text })).status).toBe(201)
  const { moveCount, version, players } = await game.move()
  await ok(second.post(chat, { text: 'Later' }))

  expect((await ok(second.get(chat))).messages).toMatchObject([
    { text, move: 0, seat: 0, name: players[0].name, yours: false },
    { text: 'Later', move: moveCount, seat: 1, yours: true },
  ])
  expect((await game.view()).version).toBe(version)
})

test('only the seated read, write and hear of it', async () => {
  const { game, first, second, chat } = await table()
  const stranger = await server.signUp()
  const seated = await second.socket()
  const watching = await stranger.socket()
  await watching.watch(game.id)
  await ok(first.post(chat, { text: 'Psst' }))

  expect(await seated.next(({ topic }) => topic === 'chat')).toMatchObject({ game: game.id })
  await watching.settled()
  expect(watching.heard.map(({ type }) => type)).toEqual(['game', 'pong'])
  expect((await stranger.get(chat)).status).toBe(403)
  expect((await stranger.post(chat, { text: 'Hi' })).status).toBe(403)
  expect((await server.nobody.get(chat)).status).toBe(401)
})

test('messages sent at once all count, and pages lead back through them', async () => {
  const { first, chat } = await table()
  const said = await Promise.all([...'abcde'].map((text) => ok(first.post(chat, { text }))))
  const inOrder = said.toSorted((a, b) => a.number - b.number).map(({ text }) => text)
  const latest = await ok(first.get(`${chat}?limit=3`))
  const older = await ok(first.get(`${chat}?limit=3&after=${latest.next}`))
  expect([texts(older), texts(latest)]).toEqual([inOrder.slice(0, 2), inOrder.slice(2)])
  expect(older.next).toBeNull()
})

test('unread marks count others’ messages, and go neither back nor ahead', async () => {
  const { game, first, second, chat } = await table()
  const unread = async (player: Client) => (await ok(player.get('/me/unread'))).games
  for (const text of ['One', 'Two']) await ok(first.post(chat, { text }))
  expect(await unread(first)).toEqual([])
  expect(await unread(second)).toEqual([{ id: game.id, unread: 2 }])

  for (const number of [Number.MAX_SAFE_INTEGER, 1])
    await ok(second.put(`${chat}/read`, { number }))
  expect(await unread(second)).toEqual([])
  await ok(first.post(chat, { text: 'Three' }))
  expect(await ok(second.get(chat))).toMatchObject({ read: 2, unread: 1 })
})

test('a finished game takes messages at any of its moves, and a running one does not', async () => {
  const { game, first, second, chat } = await table()
  await game.move()
  expect((await first.post(chat, { text: 'Early', move: 0 })).body.code).toBe('not-over')
  const { moveCount } = await game.finish()
  expect(await ok(first.post(chat, { text: 'Here', move: 3 }))).toMatchObject({ move: 3 })
  expect((await first.post(chat, { text: 'Far', move: moveCount + 1 })).status).toBe(404)
  expect((await ok(second.get('/me/unread'))).games).toEqual([{ id: game.id, unread: 1 }])
})

test('a message in a line comes back with it, is exported with it, and needs a legal one', async () => {
  const { game, first, second, chat } = await table()
  const pair = (column: number) => ({ type: 'take-pair', column })
  const said = { text: 'This was better', move: 0, line: [pair(1), pair(0)] }
  expect((await first.post(chat, said)).body.code).toBe('not-over')
  await game.finish()

  expect(await ok(first.post(chat, said))).toMatchObject(said)
  await ok(first.post(chat, { text: 'In the game', move: 2, line: [] }))
  const { messages, unread } = await ok(second.get(chat))
  expect(messages[0]).toMatchObject(said)
  expect(messages[1]).not.toHaveProperty('line')
  expect(unread).toBe(2)
  expect((await ok(first.get('/me/export'))).messages[0]).toMatchObject(said)

  expect(await first.post(chat, { ...said, line: [pair(1), pair(1)] })).toMatchObject({
    status: 422,
    body: { code: 'illegal-move', detail: 'take-pair 1 is not legal as move 2.' },
  })
  expect((await first.post(chat, { ...said, move: undefined })).status).toBe(422)
  const tooLong = Array(LIMITS.lineMoves + 1).fill(pair(0))
  expect((await first.post(chat, { ...said, line: tooLong })).status).toBe(400)
  expect((await ok(second.get(chat))).messages).toHaveLength(2)
})

test('bad text and a full chat are refused', async () => {
  const { game, first, chat } = await table()
  for (const text of ['', ' \n', 'a\0', '\ud800', 'a'.repeat(LIMITS.chatLength + 1)])
    expect((await first.post(chat, { text })).status).toBe(400)
  const nearlyFull = { chat_id: game.id, last_number: LIMITS.chatMessages - 1 }
  await server.database.db.insertInto('chats').values(nearlyFull).execute()
  await ok(first.post(chat, { text: 'Last' }))
  expect((await first.post(chat, { text: 'More' })).body.code).toBe('chat-full')
  expect(texts(await ok(first.get(chat)))).toEqual(['Last'])
})

test('a note is not overwritten from an older revision, and a repeat is no conflict', async () => {
  const game = await server.startGame(2)
  const me = game.players[0]!
  const note = `${game.path}/note`
  await ok(me.put(note, { text: 'Monday.', revision: 0 }))
  const tuesday = { text: 'Monday. Tuesday.', revision: 1 }
  for (let times = 0; times < 2; times++)
    expect(await ok(me.put(note, tuesday))).toEqual({
      ...tuesday,
      revision: 2,
      maxLength: LIMITS.noteLength,
    })
  for (const revision of [0, 1])
    expect((await me.put(note, { text: 'Monday. Again.', revision })).body.code).toBe(
      'note-changed',
    )
  expect((await ok(me.get(note))).text).toBe('Monday. Tuesday.')
})

test('whoever got a seat under an earlier release keeps what they had read and written', async () => {
  const game = await server.startGame(2)
  const chat = `${game.path}/chat`
  const other = game.players[1]!
  let me = game.players[0]!
  await ok(other.post(chat, { text: 'Read' }))
  await ok(me.put(`${chat}/read`, { number: 1 }))
  await ok(me.post(chat, { text: 'Mine' }))
  await ok(other.post(chat, { text: 'New' }))
  const { players } = await game.view()
  for (let times = 0; times < 2; times++) {
    const from = me.id!
    me = await server.signUp(players[0].name)
    await passSeat(server, game.id, from, me.id!)
    expect(await ok(me.get(chat))).toMatchObject({
      read: 1,
      unread: 1,
      messages: [{ yours: false }, { text: 'Mine', yours: true, seat: 0 }, { yours: false }],
    })
    expect(await ok(me.get('/me/unread'))).toEqual({
      games: [{ id: game.id, unread: 1 }],
      groups: [],
    })
  }
})

test('a note is its writer’s alone', async () => {
  const { game, first, second } = await table()
  const note = `${game.path}/note`
  for (const text of ['Draft', 'They hoard Mōri']) await ok(first.put(note, { text }))
  const maxLength = LIMITS.noteLength
  expect(await ok(first.get(note))).toEqual({ text: 'They hoard Mōri', revision: 2, maxLength })
  expect(await ok(second.get(note))).toEqual({ text: '', revision: 0, maxLength })
  expect((await (await server.signUp()).get(note)).status).toBe(403)
})
