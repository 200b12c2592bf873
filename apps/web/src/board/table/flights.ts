import type { Faction, Happening } from '@nobunaga/engine'

/** A card's way across the table, between places that carry a `data-spot`. */
export interface Flight {
  readonly card: Faction | 'leader'
  readonly from: string
  readonly to: string
}

export function flightsOf(happening: Happening): Flight[] {
  switch (happening.type) {
    case 'pair-taken':
      return happening.cards.map((card) => ({
        card,
        from: `column ${happening.column}`,
        to: `hand ${happening.seat}`,
      }))
    case 'card-taken':
      return [{ card: happening.faction, from: 'market', to: `hand ${happening.seat}` }]
    case 'card-planned':
      return [{ card: happening.faction, from: 'market', to: 'plan' }]
    case 'leader-card-offered':
      return [{ card: 'leader', from: `leader ${happening.seat}`, to: 'market' }]
    case 'leader-card-taken':
    case 'leader-card-returned':
      return [{ card: 'leader', from: 'market', to: `leader ${happening.seat}` }]
    case 'attack': {
      const { faction: card, ranking, reserved, seat, nextLeader } = happening
      const flights = ranking
        .filter((rank) => rank.scored)
        .map(({ who }): Flight => ({
          card,
          from: who === 'nobunaga' ? 'plan' : `hand ${who}`,
          to: `pile ${who}`,
        }))
      if (reserved > 0) flights.push({ card, from: 'plan', to: 'reserve' })
      if (nextLeader !== seat)
        flights.push({ card: 'leader', from: `leader ${seat}`, to: `leader ${nextLeader}` })
      return flights
    }
    default:
      return []
  }
}
