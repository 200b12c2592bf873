import type { OrderedMove, Position, Ranking, Wish } from '@nobunaga/engine'

/** Reads an order back as a ranking. Of a program's several lines for one pick, the first counts. */
export function rankingOf(moves: readonly OrderedMove[]): Ranking {
  const wishes = moves.flatMap((move): Wish[] => {
    if (move.type === 'take-leader') return [{ pick: 'leader' }]
    if (move.type !== 'take-card') return []
    return [{ pick: move.faction, ...(move.upTo !== undefined && { upTo: move.upTo }) }]
  })
  const attacks = moves.flatMap((move) => (move.type === 'attack' ? [move.faction] : []))
  return {
    wishes: wishes.filter((wish, at) => wishes.findIndex(({ pick }) => pick === wish.pick) === at),
    attacks: [...new Set(attacks)],
  }
}

/** No card is taken after the second preparation. */
export function picksRemain({ phase, campaign }: Pick<Position, 'phase' | 'campaign'>): boolean {
  return phase !== 'battle' || campaign === 1
}

export function moved<T>(items: readonly T[], from: number, to: number): readonly T[] {
  const item = items[from]
  if (item === undefined || to < 0 || to >= items.length) return items
  return items.toSpliced(from, 1).toSpliced(to, 0, item)
}
