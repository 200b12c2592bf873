import { randomUUID } from 'node:crypto'
import { LIMITS } from '@nobunaga/protocol'
import { afterAll, expect, test } from 'vitest'
import { banPlayer, unbanPlayer } from '../../../src/program/hosting/ban.ts'
import { Authenticator } from '../../support/authenticator.ts'
import { ok, type Client } from '../../support/client.ts'
import { secretOf, startMailbox } from '../../support/mailbox.ts'
import { useServer } from '../../support/server.ts'

const SITE = 'https://play.example.org'
const mailbox = await startMailbox()
const server = useServer({ ...mailbox.env, PUBLIC_URL: SITE })
afterAll(() => mailbox.stop())

async function playerWithPasskey() {
  const player = await server.signUp('Oichi')
  const device = new Authenticator(SITE)
  const { id } = await ok(device.addTo(player))
  return { player, device, id }
}

const present = (device: Authenticator, proof: object, headers = {}) =>
  device.post(server.nobody, '/sign-ins/passkey', proof, headers)

test('a passkey signs in without a name, is listed, and stops once it is removed', async () => {
  const { player, device, id } = await playerWithPasskey()
  const { body, headers } = await device.signIn(server.nobody)
  expect(body.user).toEqual({ id: player.id, name: 'Oichi' })
  expect(headers.get('set-cookie')).toContain(`nobunaga=${body.token}`)
  expect((await ok(player.get('/me/passkeys'))).passkeys).toMatchObject([
    { id, domain: 'play.example.org', usedAt: expect.any(String) },
  ])

  expect((await (await server.signUp()).delete(`/me/passkeys/${id}`)).status).toBe(404)
  await ok(player.delete(`/me/passkeys/${id}`))
  expect((await device.signIn(server.nobody)).body.code).toBe('no-such-passkey')
})

test('a proof works once, in time, at this site, and with its own key', async () => {
  const { device } = await playerWithPasskey()
  const refusalOf = async (proof: object) => (await present(device, proof)).body.code

  const once = await device.proof(server.nobody)
  const key = { 'idempotency-key': randomUUID() }
  const signedIn = await ok(present(device, once, key))
  expect(await ok(present(device, once, key))).toEqual(signedIn)
  expect(await refusalOf(once)).toBe('bad-passkey')

  const late = await device.proof(server.nobody)
  await server.pass(LIMITS.passkeyMinutes * 60_000)
  const refused = [
    late,
    await device.proof(server.nobody, 'https://other.example.org'),
    { ...(await new Authenticator(SITE).proof(server.nobody)), id: device.id },
    { id: device.id, response: { clientDataJSON: '!', authenticatorData: '', signature: '' } },
  ]
  for (const proof of refused) expect(await refusalOf(proof)).toBe('bad-passkey')
  // The expired challenges have gone, and those of the two refused proofs are left.
  expect(await server.database.query('select 1 from passkey_challenges')).toHaveLength(2)

  device.counter = 2 ** 32 - 1
  await ok(device.signIn(server.nobody))
  expect((await device.signIn(server.nobody)).body.code).toBe('bad-passkey')
})

test('a passkey is added once, to the account that asked, and without certificates', async () => {
  const player = await server.signUp()
  const other = await server.signUp()
  const device = new Authenticator(SITE)
  const add = async (client: Client, body: object) =>
    (await device.post(client, '/me/passkeys', body)).body

  const certified = await device.made(player, 'packed', new Map([['x5c', [new Uint8Array(1)]]]))
  expect((await add(player, certified)).detail).toContain('without certificates')
  const made = await device.made(player)
  expect((await add(other, made)).code).toBe('bad-passkey')
  const { id } = await add(player, made)
  expect(await add(player, made)).toEqual({ id })
  expect((await device.addTo(other)).body.code).toBe('bad-passkey')
  expect((await ok(device.signIn(server.nobody))).user.id).toBe(player.id)
})

test('an account has only so many, also when they come at once', async () => {
  const player = await server.signUp()
  const devices = Array.from({ length: LIMITS.passkeys + 1 }, () => new Authenticator(SITE))
  const bodies = await Promise.all(devices.map((device) => device.made(player)))
  const replies = await Promise.all(bodies.map((body) => player.post('/me/passkeys', body)))
  expect(replies.flatMap(({ body }) => body.code ?? [])).toEqual(['too-many-passkeys'])
  expect((await player.post('/me/passkeys/options')).body.code).toBe('too-many-passkeys')
})

test('it does not get round a ban, and goes with its account', async () => {
  const { player, device } = await playerWithPasskey()
  await banPlayer(server, player.id!)
  expect((await device.signIn(server.nobody)).body.code).toBe('banned')
  await unbanPlayer(server, player.id!)
  const { token } = await ok(device.signIn(server.nobody))
  await ok(server.nobody.request('DELETE', '/me', undefined, { authorization: `Bearer ${token}` }))
  expect((await device.signIn(server.nobody)).body.code).toBe('no-such-passkey')
})

test('an address that cannot have passkeys says so', async () => {
  const { body } = await new Authenticator(server.url).post(
    server.nobody,
    '/sign-ins/passkey/options',
  )
  expect(body.code).toBe('passkeys-off')
})

test('one is offered once, and only to an account with no way back', async () => {
  const email = 'oichi@example.org'
  const ways = [
    (player: Client) => player.put('/me/passkey-offer'),
    (player: Client) => player.post('/me/recovery-link'),
    (player: Client) => new Authenticator(SITE).addTo(player),
    async (player: Client) => {
      await ok(player.put('/me/email', { email }))
      await server.pass(0)
      expect((await ok(player.get('/me/passkeys'))).offer).toBe(true)
      return player.post('/email-confirmations', { token: secretOf(mailbox.to(email)[0].link) })
    },
  ]
  for (const way of ways) {
    const player = await server.signUp()
    expect((await ok(player.get('/me/passkeys'))).offer).toBe(true)
    await ok(way(player))
    expect((await ok(player.get('/me/passkeys'))).offer).toBe(false)
  }
})
