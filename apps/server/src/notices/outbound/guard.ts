import ipaddr from 'ipaddr.js'

/** Everything else in IPv6 is reserved, or wraps an IPv4 address. */
const GLOBAL_IPV6 = ipaddr.parseCIDR('2000::/3')

export function isPublicAddress(address: string): boolean {
  if (!ipaddr.isValid(address)) return false
  const ip = ipaddr.parse(address)
  return ip.range() === 'unicast' && (ip.kind() === 'ipv4' || ip.match(GLOBAL_IPV6))
}

/**
 * How far an address alone lets a request go. With `public-only`, its host must still turn out to
 * have only public addresses when the connection is made.
 */
export function clearanceOf(
  url: URL,
  allowed: readonly string[],
): 'listed' | 'public-only' | 'forbidden' {
  const secure = url.protocol === 'https:'
  if (!secure && url.protocol !== 'http:') return 'forbidden'
  if (allowed.includes(`${url.hostname}:${url.port || (secure ? 443 : 80)}`)) return 'listed'
  // `URL` has already turned every other spelling of an IP address into the usual one.
  const host = url.hostname.replace(/^\[|\]$/g, '')
  return secure && (!ipaddr.isValid(host) || isPublicAddress(host)) ? 'public-only' : 'forbidden'
}
