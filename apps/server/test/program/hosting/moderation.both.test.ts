import { CLOSE_CODES } from '@nobunaga/protocol'
import { afterAll, beforeAll, expect, test, vi } from 'vitest'
import { Client, ok, signUp } from '../../support/client.ts'
import { nobunaga, ServerProcess } from '../../support/process.ts'
import { freshDatabase, removeDatabase } from '../../support/server.ts'
import { startGame } from '../../support/table.ts'

let server: ServerProcess
beforeAll(async () => void (server = await ServerProcess.start(await freshDatabase())))
afterAll(async () => {
  await server.remove()
  removeDatabase(server.env)
})

/** The printed lines of a command, split at their tabs. */
async function host(...args: string[]) {
  const { code, stdout, stderr } = await nobunaga(args, server.env)
  if (code !== 0) throw new Error(stderr)
  return stdout
    .trimEnd()
    .split('\n')
    .map((line) => line.split('\t'))
}
const signIn = (link: string) =>
  new Client(server.url).post('/sign-ins', { secret: new URL(link).hash.slice(1) })
const named = (...names: string[]) => Promise.all(names.map((name) => signUp(server.url, name)))

test('a banned player is out at once, stays out, and holds up no table', async () => {
  const [troll, friend] = (await named('Troll', 'Friend')) as [Client, Client]
  const game = await startGame(server.url, [troll, friend])
  await ok(troll.post('/games', { seats: 2, listed: true }))
  const recovery = await ok(troll.post('/me/recovery-link'))
  const socket = await troll.socket()

  expect(await host('ban', 'Troll')).toEqual([[`Banned Troll (${troll.id}), who sat at 2 tables.`]])
  expect(await socket.closed).toBe(CLOSE_CODES.signedOut)
  expect((await troll.get('/me/games')).status).toBe(401)
  expect((await signIn(recovery.url)).body).toMatchObject({ status: 403, code: 'banned' })
  expect((await ok(friend.get('/lobby'))).games).toEqual([])
  const { players } = await ok(friend.get(game.path))
  expect(players.map(({ away }: any) => !!away)).toEqual(game.players.map((one) => one === troll))
  await vi.waitUntil(async () => (await ok(friend.get(game.path))).legalMoves.length, 60_000)
  expect((await host('players', '--game', game.id)).sort()).toEqual([
    ['Friend', friend.id, expect.stringMatching(/^\d{4}-\d\d-\d\d$/)],
    ['Troll', troll.id, expect.any(String), 'banned'],
  ])

  await host('unban', troll.id!)
  const back = new Client(server.url, (await ok(signIn(recovery.url))).token)
  const view = await ok(back.post(`${game.path}/return`))
  expect(view.players[view.you].away).toBeUndefined()
})

test('a message is deleted for everyone, and --erase takes all that its author said', async () => {
  const [rude, kind] = (await named('Twin', 'Twin')) as [Client, Client]
  const game = await startGame(server.url, [rude, kind])
  const chat = `${game.path}/chat`
  const said = async () => (await ok(kind.get(chat))).messages.map(({ text }: any) => text)
  await ok(rude.post(chat, { text: 'first\n2\tforged' }))
  await ok(kind.post(chat, { text: 'hello' }))
  await ok(rude.post(chat, { text: 'again' }))
  expect(await host('messages', game.id)).toEqual([
    ['1', 'Twin', rude.id, 'first 2 forged'],
    ['2', 'Twin', kind.id, 'hello'],
    ['3', 'Twin', rude.id, 'again'],
  ])

  const socket = await kind.socket()
  await host('delete-message', game.id, '1')
  await socket.next(({ topic }) => topic === 'chat')
  socket.ws.close()
  expect(await said()).toEqual(['hello', 'again'])
  await expect(host('delete-message', game.id, 'first')).rejects.toThrow('no message first')

  await expect(host('ban', 'Twin')).rejects.toThrow('Several players have the name "Twin"')
  await host('ban', rude.id!, '--erase')
  expect(await said()).toEqual(['hello'])
  expect(await host('players', 'twi')).toEqual([['Twin', kind.id, expect.any(String)]])
})

test('the host adds a player, who signs in by the printed link', async () => {
  const [[name, id, link]] = (await host('add-player', 'お市')) as [string[]]
  expect((await ok(signIn(link!))).user).toEqual({ id, name: 'お市' })
  expect(name).toBe('お市')
  await expect(host('add-player', ' ')).rejects.toThrow('A name must not be blank.')
})
