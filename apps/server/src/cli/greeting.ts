import { renderUnicodeCompact } from 'uqr'
import type { Address } from '../http/address.ts'

/** What a server prints once it serves. */
export function greeting({ listening, url, localOnly }: Address, lan = false): string {
  const lines = [`Nobunaga is at ${listening}`]
  if (url !== listening) lines.push(`Links lead to ${url}`)
  if (localOnly) {
    const cure = lan
      ? 'Join a network, or set PUBLIC_URL.'
      : 'For friends on your network, add --lan (npm start -- --lan). For others, set PUBLIC_URL.'
    lines.push(`Links work only on this computer. ${cure}`)
  } else if (lan)
    lines.push('Phones on this network can scan:', renderUnicodeCompact(url, { border: 2 }))
  return lines.join('\n')
}
