import { STANDARD_CARDS } from '@nobunaga/engine'
import { expect, test } from 'vitest'
import { ok, type Client } from '../../support/client.ts'
import { useServer } from '../../support/server.ts'
import { people } from '../../support/table.ts'

const server = useServer()

async function open(seats: number, options = {}) {
  const host = await server.signUp('Host')
  const view = await ok(host.post('/games', { seats, ...options }))
  const path = `/games/${view.id}`
  const join = (who: Client) => who.post(`${path}/join`, { invite: view.invite })
  return { host, view, path, join }
}
const names = (view: any) => view.players.map((player: any) => player.name)

test('an open table takes whoever has its invite, and has no record yet', async () => {
  const { host, view, path, join } = await open(3)
  expect(view).toMatchObject({ status: 'open', you: 0, turn: null, moveCount: 0, result: null })
  const friend = await server.signUp('Friend')
  expect((await friend.post(`${path}/join`, { invite: 'guess' })).status).toBe(403)
  expect((await host.get(`${path}/record`)).status).toBe(409)
  expect(names(await ok(join(friend)))).toEqual(['Host', 'Friend'])
  expect(await ok(host.post(`${path}/start`))).toMatchObject({ status: 'playing', seats: 2 })
})

test('of five who race for the last seat, one gets it', async () => {
  const { join } = await open(2)
  const replies = await Promise.all((await people(server.url, 5)).map(join))
  expect(replies.map((reply) => reply.status).sort()).toEqual([200, 409, 409, 409, 409])
})

test('seats, leader and deck are drawn', async () => {
  const host = await server.signUp('Host')
  const views = []
  for (let n = 0; n < 30; n++) {
    const { id } = await ok(host.post('/games', { seats: 2 }))
    views.push(await ok(host.post(`/games/${id}/seats`, { name: 'Guest' })))
  }
  const kinds = (of: (view: any) => unknown) => new Set(views.map(of)).size
  expect(kinds((view) => view.players[0].name)).toBe(2)
  expect(kinds((view) => view.firstLeader)).toBe(2)
  expect(kinds((view) => view.board.columns.join())).toBeGreaterThan(25)
})

test('a table leaves the games of whoever stands up from it with their guest', async () => {
  const { host, path, join } = await open(4)
  await ok(host.post(`${path}/seats`, { name: 'Guest' }))
  await ok(join(await server.signUp('Friend')))
  expect(names(await ok(host.delete(`${path}/seats/0`)))).toEqual(['Friend'])
  expect((await ok(host.get('/me/games'))).games).toEqual([])
})

test('players who ask for a rematch at once meet at one table, under the same options', async () => {
  const game = await server.startGame(2, { rules: { victory: 'top-general' }, moveSeconds: 600 })
  const ask = () => Promise.all(game.players.map((player) => player.post(`${game.path}/rematch`)))
  expect((await ask())[0]!.body.code).toBe('not-over')
  await game.finish()
  const [first, second] = (await ask()).map((reply) => reply.body)
  expect(second.id).toBe(first.id)
  expect((await game.view()).rematch).toBe(first.id)
  expect(await ok(server.nobody.get(`/games/${first.id}`))).toMatchObject({
    status: 'playing',
    moveSeconds: 600,
    rules: { victory: 'top-general' },
  })
})

test('a rematch that was called off can be asked for again', async () => {
  const game = await server.startGame(2)
  await game.finish()
  const ask = () => ok(game.players[0]!.post(`${game.path}/rematch`))
  const first = await ask()
  await ok(game.players[0]!.post(`/games/${first.id}/cancel`))
  expect(await ask()).toMatchObject({ status: 'open', id: expect.not.stringMatching(first.id) })
})

const smallDeck = Object.fromEntries(
  Object.entries(STANDARD_CARDS).map(([faction, card]) => [faction, { ...card, count: 9 }]),
)

test.each([
  ['/users', { name: ' \u200b' }, 'name'],
  ['/users', { name: 'a\0b' }, 'name'],
  ['/users', { name: '\ud800' }, 'name'],
  ['/games', { seats: 6 }, 'seats'],
  ['/games', { seats: 2, moveSeconds: 9 }, 'moveSeconds'],
  ['/games', { seats: 2, rules: { victory: 'most' } }, 'rules.victory'],
  ['/games', { seats: 4, rules: { cards: smallDeck } }, 'rules.cards'],
  ['/games', [], 'body'],
])('%s refuses %j, and names %s', async (path, body, field) => {
  const user = await server.signUp()
  const reply = await user.post(path, body)
  expect(reply).toMatchObject({ status: 400, body: { code: 'bad-request', errors: [{ field }] } })
  expect(reply.body.detail).toContain(field)
  expect((await ok(user.get('/me/games'))).games).toEqual([])
})

test('an invitation unfurls with the host, the free seats and the clock, as text', async () => {
  const host = await server.signUp(`<b>"$&'`)
  const { id } = await ok(host.post('/games', { seats: 4, moveSeconds: 86_400 }))
  const page = await (await fetch(`${server.url}/games/${id}`)).text()
  expect(page).toContain('og:title" content="&lt;b&gt;&quot;$&amp;&#39; invites you to NOBUNAGA"')
  expect(page).toContain(
    'og:description" content="We win or lose against Nobunaga, mostly together: everyone who outscores him wins. 3 of 4 seats free. 24 hours a move."',
  )
})

test('the cookie is out of scripts’ reach, and the token is neither stored nor logged', async () => {
  const { headers, body } = await server.nobody.post('/users', { name: 'Ranmaru' })
  const cookie = headers.get('set-cookie')!
  expect(cookie).toMatch(/; HttpOnly; SameSite=Lax/)
  const me = await server.nobody.request('GET', '/me', undefined, { cookie: cookie.split(';')[0] })
  expect(me.body.user).toEqual(body.user)
  const stored = await server.database.query('select * from sign_ins')
  expect(JSON.stringify([stored, server.logged])).not.toContain(body.token)
})

test('writes and sockets refuse a page of another site', async () => {
  const user = await server.signUp()
  const from = (origin: string) => user.request('POST', '/games', { seats: 2 }, { origin })
  expect((await from('http://127.0.0.1:1')).body.code).toBe('foreign-origin')
  expect((await from('null')).status).toBe(403)
  expect((await from(server.url)).status).toBe(201)
  await expect(user.socket({ origin: 'https://other.example' })).rejects.toThrow('403')
})
