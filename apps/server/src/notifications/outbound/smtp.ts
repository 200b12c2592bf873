import { Socket } from 'node:net'
import type { Settings } from '../../settings.ts'
import { Undelivered } from './undelivered.ts'

const TIMEOUT_MS = 15_000

export interface Mail {
  readonly to: string
  readonly subject: string
  readonly text: string
  readonly html: string
  readonly headers: Record<string, string | { prepared: boolean; value: string }>
}

/** Each mail has a connection of its own, so one that stalls holds up no other. */
export async function sendMail(
  { SMTP_URL: url, MAIL_FROM: from }: Settings,
  { to, ...mail }: Mail,
  signal?: AbortSignal,
): Promise<void> {
  if (!url) throw new Undelivered('unreachable', 'SMTP_URL', null)
  const { createTransport } = await import('nodemailer')
  const socket = new Socket()
  const transport = createTransport({
    url,
    socket,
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
    const timer = setTimeout(giveUp, TIMEOUT_MS)
    signal?.addEventListener('abort', giveUp)
    if (signal?.aborted) return giveUp()
    transport.sendMail({ from, to: { name: '', address: to }, ...mail }).then(
      () => end(),
      (error: SmtpError) => end(failureOf(error)),
    )
  })
}

interface SmtpError {
  readonly code?: string
  readonly command?: string
  readonly responseCode?: number
}

function failureOf({ code, command, responseCode }: SmtpError): Undelivered {
  if (!responseCode) return new Undelivered(code === 'ETIMEDOUT' ? 'timeout' : 'unreachable', code)
  // A wrong password or sender is the host's to mend, and the mail can wait for that.
  const final = responseCode >= 500 && (command === 'RCPT TO' || command === 'DATA')
  return new Undelivered('rejected', String(responseCode), final ? null : 0)
}
