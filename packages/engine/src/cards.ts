export const FACTIONS = [
  'takeda',
  'uesugi',
  'mori',
  'azai-asakura',
  'honganji',
  'ashikaga',
] as const
export type Faction = (typeof FACTIONS)[number]

/** A hand, a pile or a row of faction cards. */
export type Cards = readonly Faction[]

export interface FactionValues {
  readonly count: number
  readonly first: number
  readonly second: number
}
export type CardTable = Readonly<Record<Faction, FactionValues>>

/** Only Ashikaga's values are the published game's. The rest, and all counts, are our own. */
export const STANDARD_CARDS: CardTable = {
  takeda: { count: 10, first: 6, second: 1 },
  uesugi: { count: 10, first: 5, second: 3 },
  mori: { count: 10, first: 4, second: 4 },
  'azai-asakura': { count: 10, first: 5, second: 2 },
  honganji: { count: 10, first: 2, second: 7 },
  ashikaga: { count: 10, first: 3, second: 5 },
}

export function count(cards: Cards, faction: Faction): number {
  let found = 0
  for (const card of cards) if (card === faction) found++
  return found
}

export function withoutOne(cards: Cards, faction: Faction): Cards {
  return cards.toSpliced(cards.indexOf(faction), 1)
}

/** The factions among the cards, each once, in the order of the card table. */
export function factionsIn(cards: Cards): Faction[] {
  return FACTIONS.filter((faction) => cards.includes(faction))
}

export function sorted(cards: Cards): Faction[] {
  const inOrder: Faction[] = []
  for (const faction of FACTIONS) for (const card of cards) if (card === faction) inOrder.push(card)
  return inOrder
}

export function byFaction<T>(value: (faction: Faction) => T): Record<Faction, T> {
  return Object.fromEntries(FACTIONS.map((faction) => [faction, value(faction)])) as Record<
    Faction,
    T
  >
}

export function isStandard(cards: CardTable): boolean {
  return FACTIONS.every((faction) => {
    const given = cards[faction]
    const standard = STANDARD_CARDS[faction]
    return (
      given.count === standard.count &&
      given.first === standard.first &&
      given.second === standard.second
    )
  })
}
