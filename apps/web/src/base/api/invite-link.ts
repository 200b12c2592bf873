import type { InviteLink } from '@nobunaga/protocol'

/** The table's or group's link that an address is, if it is one. */
export function inviteLinkAt({ pathname, search }: Location): InviteLink | undefined {
  const [, place, id] = pathname.split('/')
  const invite = new URLSearchParams(search).get('invite')
  if (!id || !invite || (place !== 'games' && place !== 'groups')) return undefined
  return { to: place === 'games' ? 'game' : 'group', id, invite }
}
