import { once } from 'node:events'
import type { AddressInfo } from 'node:net'
import { simpleParser } from 'mailparser'
import { SMTPServer } from 'smtp-server'

/** A real SMTP server on loopback. `refusals` gives the reply, or its code, for an address. */
export async function startMailbox(options = {}) {
  const mails: any[] = []
  const refusals = new Map<string, number | string>()
  /** The same, once it has read the mail. */
  const lateRefusals = new Map<string, string>()
  const passwords: string[] = []
  /** The addresses at which it falls silent, with how often it has. */
  const stalls = new Map<string, number>()
  let taken = 0
  let stall: Promise<unknown> | undefined
  const smtp = new SMTPServer({
    disabledCommands: ['STARTTLS'],
    disableReverseLookup: true,
    allowInsecureAuth: true,
    closeTimeout: 100,
    ...options,
    onAuth({ username, password }: any, _: unknown, done: any) {
      passwords.push(password)
      done(password === 'p@ss' ? null : new Error('Wrong password'), { user: username })
    },
    onRcptTo({ address }: any, _: unknown, done: any) {
      if (stalls.has(address)) return void stalls.set(address, stalls.get(address)! + 1)
      done(refusalOf(refusals.get(address)))
    },
    async onData(stream: any, { envelope, hostNameAppearsAs: greeting }: any, done: any) {
      const mail = await simpleParser(stream).catch(done)
      if (!mail) return
      const refusal = refusalOf(lateRefusals.get(envelope.rcptTo[0].address))
      if (refusal) return done(refusal)
      taken++
      await stall
      const [link, stop] = mail.text!.match(/^http\S+$/gm) ?? []
      mails.push({
        ...mail,
        for: envelope.rcptTo.map(({ address }: any) => address),
        link,
        stop,
        greeting,
      })
      done()
    },
  })
  // A server under test may be killed in the middle of a mail.
  smtp.on('error', () => undefined)
  const listener = smtp.listen(0, '127.0.0.1')
  await once(listener, 'listening')
  const { port } = listener.address() as AddressInfo
  return {
    env: {
      SMTP_URL: `smtp://nobunaga:p%40ss@127.0.0.1:${port}`,
      MAIL_FROM: 'Nobunaga <nobunaga@example.org>',
    },
    refusals,
    lateRefusals,
    passwords,
    stalls,
    mails,
    /** How many mails it has read to their end, acknowledged or not. */
    taken: () => taken,
    /** Takes each mail, and says nothing until `end`. */
    stallUntil: (end: Promise<unknown>) => (stall = end),
    /** Parsed, with `link` to its button's address and `stop` to that of unsubscribing. */
    to: (address: string) => mails.filter((mail) => mail.for.includes(address)),
    stop: () => new Promise<void>((resolve) => smtp.close(resolve)),
  }
}

function refusalOf(reply?: number | string) {
  if (!reply) return undefined
  const text = String(reply)
  const responseCode = Number(text.slice(0, 3))
  return Object.assign(new Error(text.slice(4) || 'Refused'), { responseCode })
}

export const secretOf = (link: string) => new URL(link).hash.slice(1)
