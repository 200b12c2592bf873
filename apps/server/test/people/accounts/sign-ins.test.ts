import { CLOSE_CODES, LIMITS } from '@nobunaga/protocol'
import { expect, test } from 'vitest'
import { deviceOf } from '../../../src/people/accounts/device.ts'
import { makeLink } from '../../../src/people/accounts/links.ts'
import { plainCode } from '../../../src/people/accounts/short-code.ts'
import { RATES } from '@nobunaga/protocol'
import { Client, ok } from '../../support/client.ts'
import { useServer } from '../../support/server.ts'

const server = useServer({ RATE_LIMIT: 'on' })
const MINUTE = 60_000
const DEAD = { status: 403, body: { code: 'dead-link' } }

const secretOf = (url: string) => new URL(url).hash.slice(1)
const signIn = (secret: string) => server.nobody.post('/sign-ins', { secret })
const carry = (player: Client) => ok(player.post('/me/sign-in-link'))
async function secondDevice(player: Client) {
  const { token } = await ok(signIn((await carry(player)).code))
  return new Client(server.url, token, player.id)
}

test('a link signs in once, however many try at once, and takes its code with it', async () => {
  const player = await server.signUp('Oichi')
  const { url, code } = await carry(player)
  const replies = await Promise.all([1, 2, 3, 4].map(() => signIn(secretOf(url))))
  expect(replies.map(({ status }) => status).sort()).toEqual([201, 403, 403, 403])

  const { body, headers } = replies.find(({ status }) => status === 201)!
  expect(headers.get('set-cookie')).toContain(`nobunaga=${body.token}`)
  const me = await ok(new Client(server.url, body.token).get('/me'))
  expect(me.user).toEqual({ id: player.id, name: 'Oichi' })
  expect(await signIn(code)).toMatchObject(DEAD)
})

test('a code works as people type it', async () => {
  const { code } = await carry(await server.signUp())
  expect(code).toMatch(/^\w{4}-\w{4}-\w{4}$/)
  expect((await signIn(` ${code.toLowerCase().replaceAll('-', ' ')} `)).status).toBe(201)
  expect(plainCode('ｏｉｌ２ーab3d—EFGH')).toBe('0112AB3DEFGH')
})

test('a link ends after ten minutes, or when the next is made', async () => {
  const player = await server.signUp()
  const first = await carry(player)
  const second = await carry(player)
  expect(await signIn(first.code)).toMatchObject(DEAD)
  await server.pass(9 * MINUTE)
  await ok(server.nobody.post('/sign-ins/preview', { secret: second.code }))
  await server.pass(MINUTE)
  expect(await signIn(second.code)).toMatchObject(DEAD)
  expect(await signIn(secretOf(second.url))).toMatchObject(DEAD)
})

test('looking at a link does not spend it, and its secret is not stored', async () => {
  const player = await server.signUp('Nene')
  const link = { user: player.id!, now: server.clock.now(), lifetimeMs: MINUTE, next: '/games/a' }
  const url = await makeLink(server.database.db, server.url, { ...link, kind: 'mail' })
  expect(new URL(url).searchParams.get('next')).toBe('/games/a')
  const secret = secretOf(url)
  expect((await ok(server.nobody.post('/sign-ins/preview', { secret }))).user.name).toBe('Nene')
  const stored = await server.database.query('select * from sign_in_links')
  expect(JSON.stringify(stored)).not.toContain(secret)
  expect((await signIn(secret)).status).toBe(201)
})

test('a recovery link works again and again, until it is replaced or removed', async () => {
  const player = await server.signUp()
  expect(await ok(player.get('/me/recovery-link'))).toEqual({ createdAt: null })
  const first = await ok(player.post('/me/recovery-link'))
  await server.pass(900 * 24 * 60 * MINUTE)
  await ok(signIn(secretOf(first.url)))
  await ok(signIn(secretOf(first.url)))
  expect(await ok(player.get('/me/recovery-link'))).toEqual({ createdAt: first.createdAt })

  const second = await ok(player.post('/me/recovery-link'))
  expect(await signIn(secretOf(first.url))).toMatchObject(DEAD)
  await ok(signIn(secretOf(second.url)))
  await ok(player.delete('/me/recovery-link'))
  expect(await signIn(secretOf(second.url))).toMatchObject(DEAD)
})

test('ending a sign-in closes its sockets and voids its link, and leaves the others', async () => {
  const laptop = await server.signUp()
  const phone = await secondDevice(laptop)
  const kept = await laptop.socket()
  const closed = await phone.socket()
  const { code } = await carry(phone)
  const { signIns } = await ok(laptop.get('/me/sign-ins'))
  const { id } = signIns.find((one: any) => !one.current)

  expect((await (await server.signUp()).delete(`/me/sign-ins/${id}`)).status).toBe(404)
  await ok(laptop.delete(`/me/sign-ins/${id}`))
  expect(await closed.closed).toBe(CLOSE_CODES.signedOut)
  expect((await phone.get('/me/sign-ins')).status).toBe(401)
  expect(await signIn(code)).toMatchObject(DEAD)
  await kept.settled()
})

test('one can end all the others, and then sign out', async () => {
  const laptop = await server.signUp()
  const others = [await secondDevice(laptop), await secondDevice(laptop)]
  await ok(laptop.delete('/me/sign-ins/others'))
  for (const other of others) expect((await other.get('/me/sign-ins')).status).toBe(401)

  const cookie = `nobunaga=${laptop.token}`
  const reply = await server.nobody.request('DELETE', '/me/sign-ins/current', undefined, { cookie })
  expect(reply.headers.get('set-cookie')).toMatch(/^nobunaga=;.*Path=\/;/)
  expect((await laptop.get('/me/sign-ins')).status).toBe(401)
})

test('a token acts as its maker, shows when it was used, and has a limit', async () => {
  const player = await server.signUp()
  const { token } = await ok(player.post('/me/tokens', { name: 'My script' }))
  const listed = async () =>
    (await ok(player.get('/me/sign-ins'))).signIns.find((one: any) => one.kind === 'token')
  expect(await listed()).toMatchObject({ label: 'My script', usedAt: null })
  expect((await ok(new Client(server.url, token).get('/me'))).user.id).toBe(player.id)
  expect((await listed()).usedAt).not.toBeNull()

  for (let n = 1; n < LIMITS.tokens; n++) await ok(player.post('/me/tokens', { name: `${n}` }))
  expect((await player.post('/me/tokens', { name: 'More' })).body.code).toBe('too-many-tokens')
})

test('past the limit, the browser that has been idle longest is signed out', async () => {
  const player = await server.signUp()
  const secret = secretOf((await ok(player.post('/me/recovery-link'))).url)
  await server.pass(MINUTE)
  let token
  for (let n = 0; n < LIMITS.browsers; n++) ({ token } = await ok(signIn(secret)))
  const { signIns } = await ok(new Client(server.url, token).get('/me/sign-ins'))
  expect(signIns).toHaveLength(LIMITS.browsers)
  expect((await player.get('/me/sign-ins')).status).toBe(401)
})

test('mistyped codes soon meet a rate limit, which links do not', async () => {
  const { url } = await carry(await server.signUp())
  for (let n = 0; n < RATES.guess.burst; n++) await signIn('0000-0000-0000')
  expect((await signIn('0000-0000-0000')).status).toBe(429)
  expect((await signIn(secretOf(url))).status).toBe(201)
})

test.each([
  ['(iPhone; CPU iPhone OS 17_5 like Mac OS X) Mobile/15E148 Safari Line/14.9.0', 'LINE · iPhone'],
  ['(Linux; Android 14) Chrome/126.0.0.0 Mobile Safari/537.36', 'Chrome · Android'],
  ['(Windows NT 10.0) Chrome/126.0.0.0 Safari/537.36 Edg/126.0.0.0', 'Edge · Windows'],
  ['curl/8.5.0', null],
])('%s is told as %s', (userAgent, device) => {
  expect(deviceOf(userAgent)).toBe(device)
})
