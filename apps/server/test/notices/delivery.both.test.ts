import { createECDH, createPublicKey, randomBytes, verify } from 'node:crypto'
import type { ServerResponse } from 'node:http'
import ece from 'http_ece'
import { describe, expect, test, vi } from 'vitest'
import { Client, ok } from '../support/client.ts'
import { startReceiver } from '../support/receiver.ts'
import { channelsOf, DELAY, HOUR, useServerAndReceiver } from './setting.ts'

const { server, receiver, hookUp } = await useServerAndReceiver()

async function awaitedPlayer() {
  const game = await server.startGame(2)
  const { player } = await game.turn()
  return { game, player }
}

describe('a failed delivery', () => {
  test('is tried again after longer and longer pauses, and its failure is shown', async () => {
    const { player } = await awaitedPlayer()
    const hook = await hookUp(player)
    hook.answer(500)
    await server.pass(DELAY)
    for (let minute = 0; minute < 20; minute++) await server.pass(60_000)
    // At 0, 1, 2, 4, 8 and 16 minutes, or each a little later.
    const tries = hook.requests().length
    expect([5, 6]).toContain(tries)
    const lastFailure = { cause: 'rejected', detail: '500' }
    expect(await channelsOf(player)).toMatchObject([{ failing: true, lastFailure }])

    hook.answer(200)
    await server.pass(HOUR)
    await server.pass(HOUR)
    expect(hook.requests()).toHaveLength(tries + 1)
    expect(await channelsOf(player)).toMatchObject([{ failing: false, lastFailure }])
  })

  test('is news to the player’s tables only the first time', async () => {
    const { game, player } = await awaitedPlayer()
    const hook = await hookUp(player)
    hook.answer(400)
    const heard: string[] = []
    for (const channel of [game.id, player.id!])
      server.hub.subscribe(channel, ({ topic }) => topic === 'notices' && heard.push(channel))
    for (let n = 0; n < 3; n++) await hook.test()
    expect(heard).toEqual([player.id, game.id, player.id, player.id])
  })

  test('waits for as long as Retry-After says', async () => {
    const hook = await hookUp((await awaitedPlayer()).player)
    hook.answer(429, { 'retry-after': '600' })
    await server.pass(DELAY)
    hook.answer(204)
    await server.pass(500_000)
    expect(hook.requests()).toHaveLength(1)
    await server.pass(100_000)
    expect(hook.requests()).toHaveLength(2)
  })

  test('is dropped once the player has moved, or after a day', async () => {
    const moving = await awaitedPlayer()
    const idle = await awaitedPlayer()
    const hooks = [await hookUp(moving.player), await hookUp(idle.player)]
    for (const hook of hooks) hook.answer(503, { 'retry-after': '3600' })
    await server.pass(DELAY)
    await moving.game.move()
    for (let n = 0; n < 3; n++) await server.pass(24 * HOUR)
    expect(hooks.map((hook) => hook.requests().length)).toEqual([1, 2])
  })
})

test('a stalled receiver gets only a few lanes, and delays no one else', async () => {
  const stuck = await server.signUp()
  const other = await server.signUp()
  const stalled = await hookUp(stuck)
  const held: ServerResponse[] = []
  stalled.answerBy((response) => held.push(response))
  for (let n = 0; n < 10; n++) await server.startGame([stuck, other])
  const healthy = await hookUp((await awaitedPlayer()).player)

  server.clock.advance(DELAY)
  await vi.waitUntil(() => healthy.requests().length === 1 && held.length >= 8, 20_000)
  expect(held.filter((response) => !response.closed)).toHaveLength(8)

  stalled.answer(204)
  for (const response of held) response.end()
  await server.pass(1000)
  await server.pass(1000)
  expect(new Set(stalled.notices().map(({ game }) => game)).size).toBe(10)
})

describe('the guard', () => {
  test('refuses a receiver on loopback that is not listed, by address and by name', async () => {
    const unlisted = await startReceiver()
    let connections = 0
    unlisted.http.on('connection', () => connections++)
    const player = await server.signUp()
    for (const url of [unlisted.open().url, `https://${unlisted.host}/`])
      expect((await player.put('/me/webhook', { url })).body.code).toBe('forbidden-address')

    // Only the look-up at the moment of connecting can tell where a name leads.
    const { id } = await ok(
      player.put('/me/webhook', { url: `https://localhost:${unlisted.port}` }),
    )
    const { lastFailure } = await ok(player.post(`/me/channels/${id}/test`))
    expect(lastFailure.cause).toBe('forbidden-address')
    expect(connections).toBe(0)
    unlisted.stop()
  })

  test('follows no redirect', async () => {
    const hook = await hookUp(await server.signUp())
    const target = receiver.open()
    hook.answer(307, { location: target.url })
    expect((await hook.test()).lastFailure).toMatchObject({ cause: 'redirect', detail: '307' })
    expect(target.requests()).toEqual([])
  })
})

test('a channel is its owner’s alone', async () => {
  const owner = await server.signUp()
  const stranger = await server.signUp()
  const { id } = await hookUp(owner)
  expect((await stranger.post(`/me/channels/${id}/test`)).status).toBe(404)
  expect((await stranger.delete(`/me/channels/${id}`)).status).toBe(404)
  await ok(owner.delete(`/me/channels/${id}`))
  expect(await channelsOf(owner)).toEqual([])
})

describe('a webhook that its player says is Discord’s', () => {
  async function discord() {
    const { game, player } = await awaitedPlayer()
    const hook = receiver.open()
    const url = `${hook.url}?thread_id=7`
    const { id } = await ok(player.put('/me/webhook', { url, format: 'discord' }))
    return { game, player, hook, press: () => ok(player.post(`/me/channels/${id}/test`)) }
  }

  test('waits to hear whether the post was kept, in its thread', async () => {
    const { hook, press } = await discord()
    expect(await press()).toMatchObject({ format: 'discord', failing: false })
    expect(String(hook.requests()[0]!.query)).toBe('thread_id=7&wait=true')
    expect(hook.notices()[0].content).toMatch(/^This is a test/)
  })

  test('is never posted to again after a 404', async () => {
    const { game, player, hook, press } = await discord()
    hook.answer(404)
    await server.pass(DELAY)
    await game.finish()
    await server.pass(DELAY)
    await press()
    expect(hook.requests()).toHaveLength(1)
    const lastFailure = { cause: 'gone', detail: '404' }
    expect(await channelsOf(player)).toMatchObject([{ state: 'off', failing: true, lastFailure }])
  })

  test('says that a forum needs a thread, and shows nothing else of the reply', async () => {
    const { hook, press } = await discord()
    hook.answerBy((response) => response.writeHead(400).end('{"message": "…", "code": 220001}'))
    const at = expect.any(String)
    expect((await press()).lastFailure).toEqual({ at, cause: 'forum', detail: '400' })
    hook.answerBy((response) => response.writeHead(400).write('x'.repeat(100_000)))
    expect((await press()).lastFailure).toEqual({ at, cause: 'rejected', detail: '400' })
  })
})

describe('push', () => {
  async function subscribe(player: Client, replaces?: string) {
    const hook = receiver.open()
    const pair = createECDH('prime256v1')
    const auth = randomBytes(16)
    const keys = { p256dh: pair.generateKeys('base64url'), auth: auth.toString('base64url') }
    await ok(player.put('/me/push', { endpoint: hook.url, keys, replaces }))
    const open = (body: Buffer) =>
      JSON.parse(ece.decrypt(body, { version: 'aes128gcm', privateKey: pair, authSecret: auth }))
    return { ...hook, open }
  }

  test('is encrypted for the browser, and signed with the server’s own key', async () => {
    const { game, player } = await awaitedPlayer()
    const browser = await subscribe(player)
    await server.pass(DELAY)
    const [{ headers, body }] = browser.requests() as [any]
    expect(browser.open(body)).toMatchObject({
      kind: 'turn',
      title: expect.stringContaining('Your turn'),
      url: `${server.url}/games/${game.id}`,
    })

    const [, signed, signature, k] = /^vapid t=(.+)\.(.+), k=(.+)$/.exec(headers.authorization)!
    expect(k).toBe((await ok(player.get('/me/notices'))).pushKey)
    const point = Buffer.from(k!, 'base64url')
    const [x, y] = [1, 33].map((at) => point.subarray(at, at + 32).toString('base64url'))
    const key = createPublicKey({ format: 'jwk', key: { kty: 'EC', crv: 'P-256', x, y } })
    const how = { key, dsaEncoding: 'ieee-p1363' } as const
    expect(verify('sha256', Buffer.from(signed!), how, Buffer.from(signature!, 'base64url'))).toBe(
      true,
    )
  })

  test('ends when the service says that it is gone', async () => {
    const { player } = await awaitedPlayer()
    const gone = await subscribe(player)
    const mine = () => ok(player.get('/me/notices'))
    gone.answer(410)
    await server.pass(DELAY)
    const ownPush = { endpoint: gone.url, ended: true }
    expect(await mine()).toMatchObject({ channels: [], ask: true, askAgain: 'ended', ownPush })

    const { url } = await subscribe(player)
    expect(await mine()).toMatchObject({ ask: false, ownPush: { endpoint: url, ended: false } })
    const renewed = await subscribe(player, url)
    expect(await channelsOf(player)).toMatchObject([{ address: renewed.url }])
  })

  test('of two browsers with one sign-in, each renews its own', async () => {
    const { player } = await awaitedPlayer()
    const first = await subscribe(player)
    const second = await subscribe(player)
    for (const gone of [first, second]) gone.answer(410)
    await server.pass(DELAY)
    const renewed = await subscribe(player, first.url)
    expect((await ok(player.get('/me/notices'))).ownPushes).toMatchObject([
      { endpoint: second.url, ended: true },
      { endpoint: renewed.url, ended: false },
    ])
  })

  test('is not asked about, or renewed, once its player has removed it or said no', async () => {
    const players = [(await awaitedPlayer()).player, await server.signUp()] as const
    for (const player of players) (await subscribe(player)).answer(404)
    await server.pass(DELAY)
    await ok(players[0].patch('/me/notices', { asked: true }))
    await ok(players[1].delete(`/me/channels/${(await channelsOf(players[1]))[0].id}`))
    for (const player of players)
      expect(await ok(player.get('/me/notices'))).toEqual({
        channels: [],
        ownPushes: [],
        ask: false,
        pushKey: expect.any(String),
      })
  })

  test('is tried again after a 406, with the same token, and lasts no longer than the turn', async () => {
    const { player } = await (await server.startGame(2, { moveSeconds: 7200 })).turn()
    const browser = await subscribe(player)
    browser.answer(406, { 'retry-after': '900' })
    await server.pass(DELAY)
    browser.answer(201)
    await server.pass(800_000)
    expect(browser.requests()).toHaveLength(1)
    await server.pass(100_000)
    const [first, second] = browser.requests().map(({ headers }) => headers)
    expect(second!.authorization).toBe(first!.authorization)
    expect(Number(second!.ttl)).toBeLessThanOrEqual(7200 - 960)
    expect(Number(second!.ttl)).toBeGreaterThan(6000)
  })

  test('ends with its browser’s sign-in', async () => {
    const player = await server.signUp()
    await subscribe(player)
    const { token } = await ok(player.post('/me/tokens', { name: 'Elsewhere', scope: 'account' }))
    const elsewhere = new Client(server.url, token)
    expect(await channelsOf(elsewhere)).toHaveLength(1)
    const { signIns } = await ok(player.get('/me/sign-ins'))
    await ok(elsewhere.delete(`/me/sign-ins/${signIns.find((one: any) => one.current).id}`))
    expect(await ok(elsewhere.get('/me/notices'))).toMatchObject({
      channels: [],
      askAgain: 'ended',
    })
  })

  test('refuses a key that is no key', async () => {
    const keys = { p256dh: 'B'.repeat(87), auth: 'A'.repeat(22) }
    const reply = await (
      await server.signUp()
    ).put('/me/push', { endpoint: receiver.open().url, keys })
    expect(reply.body).toMatchObject({ code: 'bad-request', errors: [{ field: 'keys.p256dh' }] })
  })

  test('keeps its keys at a new address, where the player is asked again', async () => {
    const player = await server.signUp()
    await subscribe(player)
    const { ask, pushKey } = await ok(player.get('/me/notices'))
    expect(ask).toBe(false)

    server.env.PUBLIC_URL = 'https://play.example.org'
    await server.restart()
    expect(await ok(player.get('/me/notices'))).toMatchObject({ ask: true, pushKey })
    const { url } = await subscribe(player)
    expect(await ok(player.get('/me/notices'))).toMatchObject({
      ask: false,
      channels: [{ address: url }],
    })
  })
})
