import { ROUTES } from '@nobunaga/protocol'
import { expect, test } from 'vitest'
import { Client, ok } from '../../support/client.ts'
import { useServer } from '../../support/server.ts'

const server = useServer()

async function tokenOf(owner: Client, scope?: string) {
  const { token } = await ok(owner.post('/me/tokens', { name: 'Program', scope }))
  return new Client(server.url, token, owner.id)
}

const OF_THE_ACCOUNT =
  /^(PATCH|DELETE) \/me$|\/me\/(export|sign-in|recovery|passkey|portrait|card-values|tokens|blocks|quiet|notices|webhook|push|email|channels)/
const OF_AN_ADMIN =
  /^PATCH \/groups|^DELETE .*:member$|\/invite$|^POST .*\/seasons|\/chat\/:n$|\/public|\/requests/
const OF_A_MODERATOR = /^GET \/reports|\/acts$|moderation/
const OF_A_MEMBER =
  /^POST \/groups(\/:id\/join)?$|\/(sit-out|appearance|request)$|^(PUT|DELETE) \/me\/away/
const OF_A_WEBHOOK = /^(?!GET).*\/webhook/

test('a new token gets 403 from the account’s routes and an admin’s, in a header or a cookie', async () => {
  const owner = await server.signUp()
  const group = await ok(owner.post('/groups', { name: 'Friends' }))
  const program = await tokenOf(owner)
  const cookie = { cookie: `nobunaga=${program.token}` }
  const closed = Object.keys(ROUTES).filter((name) =>
    [OF_THE_ACCOUNT, OF_AN_ADMIN, OF_A_MODERATOR, OF_A_MEMBER, OF_A_WEBHOOK].some((kind) =>
      kind.test(name),
    ),
  )
  expect(closed.length).toBeGreaterThan(30)
  for (const name of closed) {
    const [method, pattern] = name.split(' ') as [string, string]
    const path = pattern.replace(':id', group.id).replace(/:\w+/g, owner.id!)
    for (const { status, body } of [
      await program.request(method, path),
      await server.nobody.request(method, path, undefined, cookie),
    ])
      expect([status, body.code], name).toEqual([403, 'play-only'])
  }

  expect(await ok(program.get(`/groups/${group.id}`))).not.toHaveProperty('invite')

  expect((await program.post('/sign-ins', { secret: program.token })).body.code).toBe('dead-link')
})

test('only a page that the browser opens renews the cookie, with the very token that it held', async () => {
  const cookie = `nobunaga=${(await tokenOf(await server.signUp())).token}`
  const replyTo = async (url: string, destination: string) =>
    (await server.http.inject({ url, headers: { cookie, 'sec-fetch-dest': destination } })).headers
  expect(await replyTo('/games', 'document')).toMatchObject({
    'set-cookie': expect.stringContaining(`${cookie}; Max-Age=34560000`),
    'cache-control': 'private, no-cache',
  })
  for (const url of ['/games', '/api/me'])
    expect(await replyTo(url, 'empty')).not.toHaveProperty('set-cookie')
})

test('it opens a table, joins, chats, plays to the end and asks for a rematch', async () => {
  const programs = [await tokenOf(await server.signUp()), await tokenOf(await server.signUp())]
  const game = await server.startGame(programs)
  await ok(programs[0]!.post(`${game.path}/chat`, { text: 'Good luck' }))
  expect((await game.finish()).status).toBe('finished')
  expect((await ok(programs[1]!.post(`${game.path}/rematch`))).status).toBe('open')
})

test('its socket hears of games, and not of sign-ins', async () => {
  const owner = await server.signUp()
  const socket = await (await tokenOf(owner)).socket()
  await socket.settled()
  await ok(owner.post('/me/recovery-link'))
  await ok(owner.post('/games', { seats: 2 }))
  expect(await socket.next()).toMatchObject({ type: 'changed', topic: 'home' })
  socket.ws.close()
})

test('the scope `account` is asked for, and each sign-in shows its own', async () => {
  const owner = await server.signUp()
  await tokenOf(owner, 'play')
  const { signIns } = await ok((await tokenOf(owner, 'account')).get('/me/sign-ins'))
  const shown = signIns.map(({ kind, scope }: any) => `${kind} ${scope}`)
  expect(shown.sort()).toEqual(['browser account', 'token account', 'token play'])
  expect((await owner.post('/me/tokens', { name: 'Program', scope: 'admin' })).status).toBe(400)
})
