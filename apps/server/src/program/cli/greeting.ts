import { renderUnicodeCompact } from 'uqr'
import type { Address } from '../../base/http/address.ts'

/** What a server prints once it serves. */
export function greeting({ listening, url, localOnly }: Address, lan = false): string {
  // Behind HTTPS, the listening address is the proxy's business: a sign-in there counts nowhere else.
  const lines = url.startsWith('https:')
    ? [
        `Nobunaga is at ${url}`,
        `Its proxy or tunnel must lead to ${listening.replace('http://', '')}`,
      ]
    : [`Nobunaga is at ${listening}`, ...(url === listening ? [] : [`Links lead to ${url}`])]
  if (localOnly) {
    const cure = lan
      ? 'Join a network, or set PUBLIC_URL.'
      : 'For friends on your network, add --lan (npm run lan). For others, set PUBLIC_URL.'
    lines.push(`Links work only on this computer. ${cure}`)
  } else if (lan)
    lines.push('Phones on this network can scan:', renderUnicodeCompact(url, { border: 2 }))
  return lines.join('\n')
}
