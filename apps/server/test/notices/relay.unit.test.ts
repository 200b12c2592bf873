import { expect, onTestFinished, test, vi } from 'vitest'
import { post } from '../../src/notices/outbound/post.ts'
import { guardedUrl } from '../../src/notices/outbound/relay.ts'
import { greetingName, sendMail } from '../../src/notices/outbound/smtp.ts'
import { readSettings } from '../../src/base/settings.ts'
import { startMailbox } from '../support/mailbox.ts'
import { startReceiver } from '../support/receiver.ts'

const mail = { to: 'nene@example.org', subject: 'Hello', text: 'Hello', html: 'Hello', headers: {} }

async function relay(options = {}) {
  const mailbox = await startMailbox(options)
  onTestFinished(mailbox.stop)
  const send = (spell = (url: string) => url) =>
    sendMail(readSettings({ ...mailbox.env, SMTP_URL: spell(mailbox.env.SMTP_URL) }), mail)
  return { ...mailbox, send }
}

const secure = (url: string) => url.replace('smtp:', 'smtps:')

test('mail greets with a domain, which SMTP_URL can name', async () => {
  const { send, mails } = await relay()
  await send()
  await send((url) => `${url}?name=mx.example.net`)
  expect(mails.map(({ greeting }) => greeting)).toEqual(['example.org', 'mx.example.net'])
})

test.each([
  ['https://play.example.net', 'play.example.net'],
  ['http://192.168.1.5:3000', 'example.org'],
  ['http://[::1]:3000', 'example.org'],
  ['http://localhost:3000', 'example.org'],
])('a site at %s greets as %s', (PUBLIC_URL, name) =>
  expect(greetingName({ PUBLIC_URL, MAIL_FROM: '"@play" <play@example.org>' })).toBe(name),
)

// The relay's certificate is the self-signed one that its library comes with.
test.each([
  ['an untrusted certificate', { secure: true }, secure, 'certificate'],
  ['the same after STARTTLS', { disabledCommands: [] }, undefined, 'certificate'],
  ['smtps: to a plain port', {}, secure, 'tls'],
  ['requireTLS where there is none', {}, (url: string) => `${url}?requireTLS=true`, 'tls'],
  ['smtp: to a TLS port', { secure: true }, (url) => `${url}?greetingTimeout=100`, 'no-greeting'],
])('%s has its own cause', async (_, options, spell, why) => {
  await expect((await relay(options)).send(spell)).rejects.toMatchObject({ why, retryAfter: 0 })
})

test.each([
  ['smtp://me:secret@mail.example.org:587', true],
  ['smtp://me:secret@192.168.1.5', true],
  ['smtp://me:secret@[2001:db8::1]', true],
  ['smtp://me:secret@localhost.example.org', true],
  ['smtp://me:secret@127.0.0.1.example.org', true],
  ['smtp://me:secret@LocalHost:25', false],
  ['smtp://me:secret@127.0.0.2', false],
  ['smtp://me:secret@[::1]:25', false],
  ['smtp://mail.example.org', false],
  ['smtps://me:secret@mail.example.org', false],
])('%s demands STARTTLS: %s', (url, demanded) =>
  expect(guardedUrl(url)).toBe(demanded ? `${url}?requireTLS=true` : url),
)

/** The options that a relay on another machine gets, for the one on this machine. */
const asIfFar = (options: string) => (url: string) =>
  guardedUrl(url.replace('127.0.0.1', 'far.example') + options).replace('far.example', '127.0.0.1')

test.each(['', '?requireTLS=false', '?ignoreTLS=true', '?opportunisticTLS=true'])(
  'a far relay without STARTTLS gets no password, with the options "%s"',
  async (options) => {
    const { send, passwords, mails } = await relay()
    const failure = { why: 'tls', retryAfter: 0, cure: expect.stringContaining('smtps:') }
    await expect(send(asIfFar(options))).rejects.toMatchObject(failure)
    expect([passwords, mails]).toEqual([[], []])
  },
)

test('a far relay with STARTTLS gets the password under it', async () => {
  const { send, passwords, mails } = await relay({ disabledCommands: [], allowInsecureAuth: false })
  await send(asIfFar('?tls.rejectUnauthorized=false'))
  expect([passwords, mails.length]).toEqual([['p@ss'], 1])
})

test.each([
  ['550 5.4.5 Daily user sending limit exceeded', 'tried again'],
  ['554 5.2.0 SubmissionQuotaExceededException', 'tried again'],
  ['554 5.7.1 Relay access denied', 'tried again'],
  ['550 5.7.26 Unauthenticated email is not accepted', 'tried again'],
  ['553 5.1.8 Domain of sender address does not exist', 'tried again'],
  ['530 Log in first', 'tried again'],
  ['550 Hourly quota exceeded', 'tried again'],
  ['554 Message rejected: Email address is not verified', 'tried again'],
  ['451 4.1.1 Try later', 'tried again'],
  ['550 5.1.1 User unknown in relay recipient table', 'dropped'],
  ['550 5.2.1 This account is disabled', 'dropped'],
  ['552 5.3.4 Message size exceeds fixed limit', 'dropped'],
  ['550 No such user', 'dropped'],
])('a mail that meets "%s" is %s', async (reply, fate) => {
  const { send, refusals, lateRefusals } = await relay()
  for (const stage of [lateRefusals, refusals]) {
    stage.set(mail.to, reply)
    await expect(send()).rejects.toMatchObject({ reply, retryAfter: fate === 'dropped' ? null : 0 })
  }
})

test('a closed port has its own cause', async () => {
  const { send, stop } = await relay()
  await stop()
  await expect(send()).rejects.toMatchObject({ why: 'unreachable', detail: 'ECONNREFUSED' })
})

test('a refusal keeps the relay’s words', async () => {
  await expect((await relay()).send((url) => url.replace('p%40ss', 'no'))).rejects.toMatchObject({
    why: 'rejected',
    reply: '535 Wrong password',
    retryAfter: 0,
  })
})

test('a webhook tells a bad certificate from a port without TLS', async () => {
  const { env } = await relay({ secure: true })
  const plain = await startReceiver()
  onTestFinished(plain.stop)
  const to = (host: string) => post({ url: `https://${host}/`, headers: {}, body: '' }, [host])
  await expect(to(new URL(env.SMTP_URL).host)).rejects.toMatchObject({ why: 'certificate' })
  await expect(to(plain.host)).rejects.toMatchObject({ why: 'tls' })
})

test('a relay has ten minutes to acknowledge a mail, and 15 seconds to take it', async () => {
  const { send, stalls, stallUntil, taken, mails } = await relay()
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'], shouldAdvanceTime: true })
  onTestFinished(() => void vi.useRealTimers())

  let acknowledge!: () => void
  void stallUntil(new Promise<void>((resolve) => (acknowledge = resolve)))
  const slow = send()
  await vi.waitUntil(() => taken() === 1, 10_000)
  vi.advanceTimersByTime(9 * 60_000)
  acknowledge()
  await slow
  expect(mails).toHaveLength(1)

  stalls.set(mail.to, 0)
  const stuck = send()
  await vi.waitUntil(() => stalls.get(mail.to), 10_000)
  vi.advanceTimersByTime(15_000)
  await expect(stuck).rejects.toMatchObject({ why: 'timeout' })
})
