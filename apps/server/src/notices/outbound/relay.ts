import { isIP } from 'node:net'
import ipaddr from 'ipaddr.js'

export const STARTTLS_CURE =
  'The relay offers no STARTTLS, so neither password nor mail was sent. Set SMTP_URL to smtps: and its TLS port, usually 465, or turn on STARTTLS at the relay.'

/** A password leaves this machine only under TLS, whatever options the address has. */
export function guardedUrl(smtpUrl: string): string {
  const url = new URL(smtpUrl)
  if (url.protocol === 'smtps:' || !url.password || isThisMachine(url.hostname)) return smtpUrl
  url.searchParams.set('requireTLS', 'true')
  return url.href
}

/** By its spelling alone, as any other name may lead elsewhere tomorrow. */
function isThisMachine(hostname: string): boolean {
  const host = hostname.toLowerCase().replace(/^\[|\]$/g, '')
  return isIP(host) ? ipaddr.process(host).range() === 'loopback' : host === 'localhost'
}

/** RFC 3463: the recipient's address or mailbox, or the mail's size or content. */
const HOPELESS_STATUS = /^5\.(1\.([1-46]|10)|2\.[13]|3\.4|6\.\d+)$/
/** For relays that give no such status. */
const ABOUT_THE_SENDER = /^53\d|quota|limit|too many|sender|relay|authenticat|verif/i

/**
 * Whether a refusal is about this mail or its recipient. A relay also answers 5xx to a sender who
 * is over a quota, unknown or blocked. That passes, or is the host's to mend, and the mail can wait.
 */
export function isHopeless(command: string | undefined, reply: string): boolean {
  if (!reply.startsWith('5') || (command !== 'RCPT TO' && command !== 'DATA')) return false
  const status = /^5\d\d[ -](5\.\d+\.\d+)/.exec(reply)?.[1]
  return status ? HOPELESS_STATUS.test(status) : !ABOUT_THE_SENDER.test(reply)
}
