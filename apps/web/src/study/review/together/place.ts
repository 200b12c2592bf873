import { linkQuery } from '../study/address.ts'
import type { Room } from '../study/room.ts'

type Query = Record<string, string | undefined>

/** The position, its line and the point of view. A follower who changes these has stepped away. */
export function positionOf({ study, look }: Room): string {
  // Closing the play-out of both moves is no step away.
  return textOf({ ...linkQuery(study, look), both: undefined })
}

/** All that a leader shows. The list of moves is only a way to get about, so it is not. */
export function placeOf({ study, look }: Room): string {
  return textOf({
    ...linkQuery(study, look),
    tab: look.tab === 'summary' ? look.tab : undefined,
  })
}

/** Another's browser wrote `place`, so it is trusted no further than an address. */
export function goTo({ study, look, view }: Room, place: string): void {
  const { as, tab, ...position } = Object.fromEntries(new URLSearchParams(place))
  look.autoplay = false
  study.place = position
  look.side = [...view.players.keys()].find((seat) => String(seat + 1) === as) ?? null
  look.tab = tab === 'summary' ? tab : 'move'
}

function textOf(query: Query): string {
  const given = Object.entries(query).filter((entry): entry is [string, string] => !!entry[1])
  return new URLSearchParams(given).toString()
}
