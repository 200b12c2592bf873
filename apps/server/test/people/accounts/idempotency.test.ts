import { randomUUID } from 'node:crypto'
import { SAMPLE_GAME } from '@nobunaga/bots'
import { expect, test } from 'vitest'
import { Client, ok } from '../../support/client.ts'
import { useServer } from '../../support/server.ts'

const server = useServer()

const keyed = (client: Client, path: string, body: unknown, key: string) =>
  client.request('POST', path, body, { 'idempotency-key': key })

/** Sends a write twice at once and then again, and gives the one reply that all three got. */
async function thrice(client: Client, path: string, body: unknown, key: string = randomUUID()) {
  const send = () => ok(keyed(client, path, body, key))
  const [first, atOnce] = await Promise.all([send(), send()])
  const repeats = [atOnce, await send()]
  expect(repeats).toEqual([first, first])
  return first
}

test('a repeated message is said once, and the same words under a new key again', async () => {
  const game = await server.startGame(2)
  const me = game.players[0]!
  const chat = `${game.path}/chat`
  for (let times = 0; times < 2; times++) await thrice(me, chat, { text: 'Yes' })
  expect((await ok(me.get(chat))).messages).toMatchObject([{ number: 1 }, { number: 2 }])
})

test('a repeated table, bot or guest comes once, even one that starts the game', async () => {
  const me = await server.signUp()
  const { id } = await thrice(me, '/games', { seats: 3 })
  expect((await thrice(me, `/games/${id}/seats`, { name: 'Oichi' })).players).toHaveLength(2)
  const addBot = () => ok(keyed(me, `/games/${id}/bots`, { level: 'easy' }, 'one'))
  for (let times = 0; times < 2; times++) expect((await addBot()).status).toBe('playing')
  expect((await ok(me.get('/me/games'))).games).toHaveLength(1)
})

test('a repeated import or fork makes one game', async () => {
  const me = await server.signUp()
  const { id } = await thrice(me, '/imports', SAMPLE_GAME)
  await thrice(me, `/games/${id}/forks`, { move: 10 })
  for (const list of ['imports', 'games'])
    expect((await ok(me.get(`/me/${list}`))).games).toHaveLength(1)
})

test('a repeated sign-up, sign-in or token gives the same working token', async () => {
  const { token, user } = await thrice(server.nobody, '/users', { name: 'Nene' })
  const me = new Client(server.url, token)
  const made = await thrice(me, '/me/tokens', { name: 'Script' })
  const { code: secret } = await ok(me.post('/me/sign-in-link'))
  const key = randomUUID()
  const carry = () => ok(keyed(server.nobody, '/sign-ins', { secret }, key))
  const carried = await carry()
  expect(await carry()).toEqual(carried)
  for (const { token } of [made, carried])
    expect(await ok(new Client(server.url, token).get('/me'))).toEqual({ user })
  expect((await ok(me.get('/me/sign-ins'))).signIns).toHaveLength(3)
})

test('a key gives nothing of another’s, nor a sign-in that has ended', async () => {
  const body = { name: 'Sam' }
  const signUp = (key: string) => keyed(server.nobody, '/users', body, key)
  const one = await ok(signUp('short'))
  const two = await ok(signUp('short'))
  expect(one.user.id).not.toBe(two.user.id)
  const open = ({ token }: any) =>
    ok(keyed(new Client(server.url, token), '/games', { seats: 2 }, '1'))
  expect((await open(one)).id).not.toBe((await open(two)).id)

  const key = randomUUID()
  await ok(new Client(server.url, (await ok(signUp(key))).token).delete('/me/sign-ins/current'))
  expect((await signUp(key)).status).toBe(401)
})
