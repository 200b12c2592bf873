import type { WayIn } from '@nobunaga/protocol'

/** The table code, or the table's or group's invite, that an address holds. */
export function invitationAt({
  pathname,
  search,
  hash,
}: Pick<URL, 'pathname' | 'search' | 'hash'>): WayIn | undefined {
  const [, place, id] = pathname.split('/')
  if (place === 'join' && hash) return { code: decodeURIComponent(hash.slice(1)) }
  const invite = new URLSearchParams(search).get('invite')
  if (!id || !invite || (place !== 'games' && place !== 'groups')) return undefined
  return { to: place === 'games' ? 'game' : 'group', id, invite }
}
