import { afterAll, expect, test } from 'vitest'
import { ok, type Client } from '../support/client.ts'
import { secretOf, startMailbox } from '../support/mailbox.ts'
import { DELAY, HOUR, useServerAndReceiver } from './setting.ts'

const mailbox = await startMailbox()
const { server, receiver, hookUp } = await useServerAndReceiver({
  ...mailbox.env,
  RATE_LIMIT: 'on',
})
afterAll(() => mailbox.stop())

const count = (hook: { kinds(): string[] }, kind: string) =>
  hook.kinds().filter((one) => one === kind).length

async function listedTable(host: Client) {
  return (await server.startGame([host, await server.signUp()], { listed: true })).path
}

test('claims that are withdrawn or declined tell a player twice, and a later one waits its turn', async () => {
  const host = await server.signUp()
  const pest = await server.signUp()
  const hook = await hookUp(host)
  const path = await listedTable(host)
  for (let n = 0; n < 12; n++) {
    const { id } = await ok(pest.post(`${path}/claims`, { seat: 0 }))
    await server.pass(0)
    await ok((n % 2 ? host : pest).delete(`${path}/claims/${id}`))
  }
  await ok(pest.post(`${path}/claims`, { seat: 0 }))
  await server.pass(23 * HOUR)
  expect(count(hook, 'claim')).toBe(2)
  // The day for which a delivery is tried begins only now.
  hook.answer(503)
  await server.pass(HOUR)
  hook.answer(204)
  await server.pass(HOUR)
  expect(count(hook, 'claim')).toBe(2 + 2)
})

test('many accounts that claim at many tables at once tell a player five times', async () => {
  const host = await server.signUp()
  const hook = await hookUp(host)
  const claim = async () =>
    ok((await server.signUp()).post(`${await listedTable(host)}/claims`, { seat: 0 }))
  await Promise.all(Array.from({ length: 9 }, claim))
  await server.pass(0)
  await server.pass(HOUR)
  expect(count(hook, 'claim')).toBe(5)
})

test('tries that fail use up no quota', async () => {
  const host = await server.signUp()
  const pest = await server.signUp()
  const hook = await hookUp(host)
  const path = await listedTable(host)
  hook.answer(503)
  await ok(pest.post(`${path}/claims`, { seat: 0 }))
  for (const ms of [0, DELAY, HOUR / 2, HOUR]) await server.pass(ms)
  expect(hook.requests().length).toBeGreaterThan(2)
})

test('asking to cancel again and again tells the others, and the table, once', async () => {
  const game = await server.startGame(2)
  const [pest, other] = game.players as [Client, Client]
  const hook = await hookUp(other)
  const tableHook = receiver.open()
  for (let n = 0; n < 4; n++) {
    // Nor does a webhook that is set anew begin with a fresh quota.
    await ok(pest.put(`${game.path}/webhook`, { url: tableHook.url }))
    await ok(pest.post(`${game.path}/cancel`))
    await server.pass(DELAY)
    await ok(pest.delete(`${game.path}/cancel`))
  }
  await server.pass(24 * HOUR)
  expect([hook, tableHook].map((one) => count(one, 'cancel-request'))).toEqual([1, 1])
})

test('sealing, withdrawing, and leaving to the stand-in tell no one anything new', async () => {
  const game = await server.startGame(4, { pace: 'rounds' })
  const hooks = [...(await Promise.all(game.players.map((one) => hookUp(one)))), receiver.open()]
  const { turn, version } = await game.view()
  const seat = (turn + 2) % 4
  const pest = game.players[seat]!
  await ok(pest.put(`${game.path}/webhook`, { url: hooks[4]!.url }))
  await server.pass(DELAY)
  for (let n = 0; n < 3; n++)
    for (const act of [
      () => pest.put(`${game.path}/choices`, { version, moves: [] }),
      () => pest.delete(`${game.path}/choices`),
      () => pest.post(`${game.path}/stand-in`, { seat }),
      () => pest.post(`${game.path}/return`),
    ]) {
      await ok(act())
      await server.pass(DELAY)
    }
  expect(hooks.map((hook) => hook.requests().length)).toEqual([1, 1, 1, 1, 1])
})

test('a table’s webhook takes five tests, whoever sends them, and those that fail are free', async () => {
  const game = await server.startGame(2)
  const hook = receiver.open()
  await ok(game.players[0]!.put(`${game.path}/webhook`, { url: hook.url }))
  const press = (n: number) => game.players[n % 2]!.post(`${game.path}/webhook/test`)
  hook.answer(500)
  for (let n = 0; n < 2; n++) await ok(press(n))
  hook.answer(204)
  const replies = await Promise.all(Array.from({ length: 8 }, (_, n) => press(n)))
  expect(replies.filter(({ status }) => status === 200)).toHaveLength(5)
  expect(count(hook, 'test')).toBe(2 + 5)
  const { code, retryAfter } = replies.find(({ status }) => status === 429)!.body
  expect([code, Math.round(retryAfter / 3600)]).toEqual(['rate-limited', 4])
})

test('a stranger’s mailbox gets three confirmations, however its address is spelt', async () => {
  await server.pass(HOUR)
  const statuses = []
  for (const local of ['oichi', 'oichi+1', 'o.ichi', 'Oi.chi+2', 'oichi']) {
    const email = `${local}@example.org`
    statuses.push((await (await server.signUp()).put('/me/email', { email })).status)
  }
  expect(statuses).toEqual([200, 200, 200, 429, 429])
})

test('an address gets five sign-in links, and the last works until the next may be asked for', async () => {
  const owner = await server.signUp()
  const email = 'nene@example.org'
  await ok(owner.put('/me/email', { email }))
  await server.pass(0)
  await ok(owner.post('/email-confirmations', { token: secretOf(mailbox.to(email)[0].link) }))
  const ask = () => server.nobody.post('/sign-in-mails', { email })
  for (let n = 0; n < 7; n++) {
    expect((await ask()).status).toBe(n < 5 ? 202 : 429)
    await server.pass(0)
  }
  const mails = mailbox.to(email).slice(1)
  expect(mails.map(({ text }) => /once, for (.+)\./.exec(text)![1])).toEqual([
    ...Array(4).fill('30 minutes'),
    '4 hours',
  ])

  await server.pass(3.9 * HOUR)
  await ok(server.nobody.post('/sign-ins', { secret: secretOf(mails[4].link) }))
  const ahead = server.clock.now() - Date.now()
  await server.restart()
  await server.pass(ahead)
  expect((await ask()).status).toBe(429)
})
