import { Socket } from 'node:net'
import type { Settings } from '../../base/settings.ts'
import { guardedUrl, isHopeless, STARTTLS_CURE } from './relay.ts'
import { unconnected, Undelivered } from './undelivered.ts'

const HAND_OVER_MS = 15_000
/** Shorter, so that a relay that waits for TLS is told from one that is slow later on. */
const GREETING_MS = 12_000
/** RFC 5321 gives a relay this long once it has the mail. To give up sooner sends it twice. */
const ACKNOWLEDGE_MS = 10 * 60_000
const REPLY_LENGTH = 300

export interface Mail {
  readonly to: string
  readonly subject: string
  readonly text: string
  readonly html: string
  readonly headers: Record<string, string | { prepared: boolean; value: string }>
}

/** Each mail has a connection of its own, so one that stalls holds up no other. */
export async function sendMail(
  settings: Settings,
  { to, ...mail }: Mail,
  signal?: AbortSignal,
): Promise<void> {
  const { SMTP_URL: url, MAIL_FROM: from } = settings
  if (!url) throw new Undelivered('unreachable', 'SMTP_URL', null)
  const { createTransport } = await import('nodemailer')
  const socket = new Socket()
  const transport = createTransport({
    url: guardedUrl(url),
    socket,
    name: greetingName(settings),
    greetingTimeout: GREETING_MS,
    disableFileAccess: true,
    disableUrlAccess: true,
  })

  await new Promise<void>((resolve, reject) => {
    const end = (failure?: Undelivered): void => {
      clearTimeout(timer)
      signal?.removeEventListener('abort', giveUp)
      transport.close()
      if (!failure) return resolve()
      socket.destroy()
      reject(failure)
    }
    const giveUp = (): void => end(new Undelivered('timeout'))
    let timer = setTimeout(giveUp, HAND_OVER_MS)
    const handedOver = (): void => {
      clearTimeout(timer)
      if (!socket.destroyed) timer = setTimeout(giveUp, ACKNOWLEDGE_MS)
    }
    transport.use('stream', ({ message }, done) => {
      message.processFunc((stream) => stream.once('end', handedOver))
      done()
    })
    signal?.addEventListener('abort', giveUp)
    if (signal?.aborted) return giveUp()
    transport.sendMail({ from, to: { name: '', address: to }, ...mail }).then(
      () => end(),
      (error: SmtpError) => end(failureOf(error)),
    )
  })
}

/** The site's domain, or else the sender's. A container has none, and relays refuse `[127.0.0.1]`. */
export function greetingName({
  PUBLIC_URL,
  MAIL_FROM = '',
}: Pick<Settings, 'PUBLIC_URL' | 'MAIL_FROM'>): string | undefined {
  const site = PUBLIC_URL && new URL(PUBLIC_URL).hostname
  const sender = MAIL_FROM.match(/(?<=@)[\w.-]+/g)?.at(-1)
  return site && /\.[a-z][\w-]*$/.test(site) ? site : sender
}

interface SmtpError extends Error {
  readonly code?: string
  /** The system's code, where nodemailer has put one of its own in its place. */
  readonly originalCode?: string
  readonly timeoutType?: string
  readonly command?: string
  readonly response?: string
  readonly responseCode?: number
}

function failureOf(error: SmtpError): Undelivered {
  const { code, originalCode = code, timeoutType, command, response = '', responseCode } = error
  if (timeoutType === 'GREETING_TIMEOUT') return new Undelivered('no-greeting')
  if (timeoutType) return new Undelivered('timeout', code)
  if (!responseCode) return unconnected(originalCode, error.message)
  const reply = response
    .slice(0, REPLY_LENGTH)
    .toWellFormed()
    .replace(/\p{Cc}+/gu, ' ')
  const detail = String(responseCode)
  if (code === 'ETLS') return new Undelivered('tls', detail, 0, reply, STARTTLS_CURE)
  return new Undelivered('rejected', detail, isHopeless(command, response) ? null : 0, reply)
}
