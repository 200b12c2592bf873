import { afterAll, expect, test, vi } from 'vitest'
import { ok, type Client } from '../support/client.ts'
import { secretOf, startMailbox } from '../support/mailbox.ts'
import { useServer } from '../support/server.ts'
import { channelsOf, DELAY, HOUR } from './setting.ts'

const mailbox = await startMailbox()
const server = useServer(mailbox.env)
afterAll(() => mailbox.stop())

let addresses = 0

async function giveAddress(player: Client, email = `player${++addresses}@example.org`) {
  const { id } = await ok(player.put('/me/email', { email }))
  await server.pass(0)
  const mails = () => mailbox.to(email)
  const token = secretOf(mails().at(-1).link)
  return { id, email, mails, confirm: () => server.nobody.post('/email-confirmations', { token }) }
}

async function confirmed(player: Client, email?: string) {
  const address = await giveAddress(player, email)
  await ok(address.confirm())
  return address
}

const signIn = (link: string) => server.nobody.post('/sign-ins', { secret: secretOf(link) })

async function mailedTurn() {
  const game = await server.startGame(2)
  const { player } = await game.turn()
  const address = await confirmed(player)
  await server.pass(DELAY)
  return { game, player, ...address, mail: address.mails()[1] }
}

test('an address gets nothing but its confirmation until it is confirmed', async () => {
  const { player } = await (await server.startGame(2)).turn()
  const { id, email, mails, confirm } = await giveAddress(player)
  await ok(server.nobody.post('/sign-in-mails', { email }))
  await server.pass(DELAY)
  expect((await player.post(`/me/channels/${id}/test`)).body.code).toBe('unconfirmed-address')
  expect(mails().map(({ subject }) => subject)).toEqual(['Confirm your address · NOBUNAGA'])

  await server.pass(48 * HOUR)
  expect((await confirm()).body.code).toBe('mail-link-expired')
})

test('the link of every copy of a confirmation works, until another address is given', async () => {
  const player = await server.signUp()
  const first = await giveAddress(player)
  await giveAddress(player, first.email)
  expect(first.mails()[1].text).toContain('works for 2 days')
  for (const { link } of first.mails())
    await ok(server.nobody.post('/email-confirmations/preview', { token: secretOf(link) }))
  await giveAddress(player)
  expect((await first.confirm()).body.code).toBe('mail-link-expired')
})

test('an old confirmation link does not undo an unsubscription, and says so', async () => {
  const player = await server.signUp()
  const { confirm } = await confirmed(player)
  await ok(player.patch('/me/notices', { mail: false }))
  expect((await ok(confirm())).state).toBe('off')
})

test('a link that no one waits for any more is not mailed after an outage', async () => {
  const { email, mails } = await confirmed(await server.signUp())
  const late = 'late@example.org'
  for (const address of [email, late]) mailbox.refusals.set(address, 451)
  await ok(server.nobody.post('/sign-in-mails', { email }))
  await ok((await server.signUp()).put('/me/email', { email: late }))
  await server.pass(0)
  mailbox.refusals.clear()
  await server.pass(49 * HOUR)
  expect([mails().length, mailbox.to(late).length]).toEqual([1, 0])
})

test('a turn’s link signs in once, and leads to the game', async () => {
  const { game, player, mail } = await mailedTurn()
  expect(mail.subject).toMatch(/^Your turn/)
  expect(new URL(mail.link).searchParams.get('next')).toBe(game.path)
  expect((await ok(signIn(mail.link))).user.id).toBe(player.id)
  expect((await signIn(mail.link)).body.code).toBe('dead-link')
})

test('a turn’s link expires', async () => {
  const { mail } = await mailedTurn()
  await server.pass(7 * 24 * HOUR)
  expect((await signIn(mail.link)).body.code).toBe('dead-link')
})

test('the old address holds until the new one is confirmed, and then its links die', async () => {
  const { player, email, mail } = await mailedTurn()
  const next = await giveAddress(player)
  expect(await channelsOf(player)).toMatchObject([
    { address: email, state: 'on' },
    { address: next.email, state: 'unconfirmed' },
  ])
  await ok(next.confirm())
  await ok(next.confirm())
  expect(await channelsOf(player)).toMatchObject([{ address: next.email, state: 'on' }])
  expect((await signIn(mail.link)).body.code).toBe('dead-link')
})

test.each([
  ['URL-encoded', () => new URLSearchParams()],
  ['multipart', () => new FormData()],
])('one %s click unsubscribes, and the address still signs in', async (_, makeForm) => {
  const { game, player, email, mail, mails } = await mailedTurn()
  const header = (name: string) => mail.headerLines.find(({ key }: any) => key === name).line
  expect(header('list-unsubscribe-post')).toMatch(/: List-Unsubscribe=One-Click$/)
  const url = /: <(.+)>$/.exec(header('list-unsubscribe'))![1]!
  expect((await fetch(url, { redirect: 'manual' })).status).toBe(302)
  expect(await channelsOf(player)).toMatchObject([{ state: 'on' }])

  const body = makeForm()
  body.set('List-Unsubscribe', 'One-Click')
  expect((await fetch(url, { method: 'POST', body, redirect: 'error' })).status).toBe(204)
  await game.finish()
  await server.pass(DELAY)
  expect(mails()).toHaveLength(2)

  const elsewhere = { email, next: '//example.org' }
  expect((await server.nobody.post('/sign-in-mails', elsewhere)).status).toBe(400)
  await ok(server.nobody.post('/sign-in-mails', { email: email.toUpperCase(), next: game.path }))
  await server.pass(0)
  expect(new URL(mails()[2].link).searchParams.get('next')).toBe(game.path)
  expect((await ok(signIn(mails()[2].link))).user.id).toBe(player.id)
})

test('an address of two accounts gets a link for each, and an unknown one the same reply', async () => {
  const { email, mails } = await confirmed(await server.signUp('Ranmaru'))
  await confirmed(await server.signUp('森蘭丸'), email)
  for (const asked of [email, 'nobody@example.org'])
    expect((await server.nobody.post('/sign-in-mails', { email: asked })).status).toBe(202)
  await server.pass(0)
  expect(
    mails()
      .slice(2)
      .map(({ subject }) => subject)
      .sort(),
  ).toEqual(['Sign in as Ranmaru · NOBUNAGA', 'Sign in as 森蘭丸 · NOBUNAGA'])
  expect(mailbox.to('nobody@example.org')).toEqual([])
})

test('a name stays text, and an address cannot add a header', async () => {
  const player = await server.signUp('<b>{time}</b> & Co')
  const [mail] = (await giveAddress(player)).mails()
  expect(mail.text).toContain('“<b>{time}</b> & Co”')
  expect(mail.html).toContain('&lt;b&gt;{time}&lt;/b&gt; &amp; Co')
  const email = 'a@example.org\r\nBcc: b@example.org'
  expect((await player.put('/me/email', { email })).body.errors).toMatchObject([{ field: 'email' }])
})

test.each([
  [451, 2],
  [550, 1],
])('after a refusal with %i, the address ends up with %i mails', async (code, count) => {
  const { player } = await (await server.startGame(2)).turn()
  const { email, mails } = await confirmed(player)
  mailbox.refusals.set(email, code)
  await server.pass(DELAY)
  const lastFailure = { detail: String(code), reply: `${code} Refused` }
  expect(await channelsOf(player)).toMatchObject([{ lastFailure }])
  mailbox.refusals.clear()
  await server.pass(HOUR)
  expect(mails()).toHaveLength(count)
})

test('a mail outlasts the relay’s daily quota, and its channel stays on', async () => {
  const { game, player, email } = await mailedTurn()
  const before = mailbox.to(email).length
  mailbox.lateRefusals.set(email, '550 5.4.5 Daily user sending limit exceeded')
  await game.finish()
  for (const wait of [DELAY, 23 * HOUR, 2 * HOUR, 23 * HOUR]) await server.pass(wait)
  expect(await channelsOf(player)).toMatchObject([{ state: 'on', failing: true }])

  mailbox.lateRefusals.clear()
  await server.pass(HOUR)
  expect(mailbox.to(email)).toHaveLength(before + 1)
  expect(await channelsOf(player)).toMatchObject([{ state: 'on', failing: false }])
})

test('a stalled mail holds up no other, and goes out after a restart', async () => {
  const stalled = 'stalled@example.org'
  const healthy = 'healthy@example.org'
  mailbox.stalls.set(stalled, 0)
  for (const email of [stalled, healthy])
    await ok((await server.signUp()).put('/me/email', { email }))
  await vi.waitUntil(() => mailbox.stalls.get(stalled) && mailbox.to(healthy)[0], 30_000)
  expect(mailbox.to(stalled)).toEqual([])

  mailbox.stalls.clear()
  const ahead = server.clock.now() - Date.now()
  await server.restart()
  await server.pass(ahead + DELAY)
  expect(mailbox.to(stalled)).toHaveLength(1)
})
