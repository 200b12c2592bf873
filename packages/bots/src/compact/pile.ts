import { FACTIONS, type Cards } from '@nobunaga/engine'

/** Cards in one number: five bits count each faction. Piles add and subtract as numbers do. */
export type Pile = number

/** A set of up to seven small numbers (factions, moves or contenders), one bit each. */
export type Bits = number

export function one(faction: number): Pile {
  return 1 << (5 * faction)
}

export function held(pile: Pile, faction: number): number {
  return (pile >> (5 * faction)) & 31
}

export function pileOf(cards: Cards): Pile {
  return cards.reduce((pile, card) => pile + one(FACTIONS.indexOf(card)), 0)
}

export function sizeOf(pile: Pile): number {
  let size = 0
  for (let rest = pile; rest !== 0; rest >>= 5) size += rest & 31
  return size
}

export function factionsOf(pile: Pile): Bits {
  let factions = 0
  for (let faction = 0; faction < 6; faction++)
    factions |= ((held(pile, faction) + 31) >> 5) << faction
  return factions
}

export function lowest(bits: Bits): number {
  return 31 - Math.clz32(bits & -bits)
}

export function isSingle(bits: Bits): boolean {
  return (bits & (bits - 1)) === 0
}

export function bitCount(bits: Bits): number {
  let count = 0
  for (let rest = bits; rest !== 0; rest &= rest - 1) count++
  return count
}

export function members(bits: Bits): number[] {
  return [0, 1, 2, 3, 4, 5, 6].filter((member) => (bits >> member) & 1)
}
