import { held, isSingle, lowest, type Bits } from './pile.ts'
import { NOBUNAGA, type State } from './state.ts'

export function leftOf(state: State, seat: number): number {
  return seat + 1 === state.players ? 0 : seat + 1
}

/** Who would score if `leader` attacked the faction. */
export function scorers(state: State, faction: number, leader: number): Bits {
  // A rank is strength, then place in the tie order, then the contender, in one number.
  let first = (held(state.plan, faction) << 6) | (6 << 3) | NOBUNAGA
  let second = 0
  let third = 0
  for (let step = 0, seat = leader; step < state.players; step++, seat = leftOf(state, seat)) {
    const rank =
      (held(state.hands[seat]!, faction) << 6) | ((step === 0 ? 7 : 6 - step) << 3) | seat
    if (rank < 64 || rank < third) continue
    third = Math.min(second, rank)
    second = Math.max(second, Math.min(first, rank))
    first = Math.max(first, rank)
  }
  let scoring = 1 << (first & 7)
  if (second !== 0) scoring |= 1 << (second & 7)
  if (third !== 0 && state.campaign === 2) scoring |= 1 << (third & 7)
  return scoring
}

export function nextLeader(state: State, scoring: Bits, leader: number): number {
  const seats = scoring & ~(1 << NOBUNAGA)
  let seat = leftOf(state, leader)
  if (seats === 0 || seats === (1 << state.players) - 1) return seat
  if (isSingle(seats)) return lowest(seats)
  while ((seats >> seat) & 1) seat = leftOf(state, seat)
  return seat
}
