import type { Seat } from '@nobunaga/engine'
import type { KeyEnd } from '@nobunaga/protocol'
import type { TableEvent } from '../model/events.ts'
import {
  requireSeat,
  seatOf,
  seatsOf,
  type Chair,
  type SecondKey,
  type Table,
} from '../model/table.ts'

/** Given, and not ended. It may still have to wait. */
export function isHeld(key: SecondKey): boolean {
  return key.givenAt !== undefined && !key.ended
}

export function isWaiting(key: SecondKey): boolean {
  return isHeld(key) && key.turnedAt === undefined
}

/** The stand-in has the seat only because its player kept the table waiting. */
export function isForfeited({ away }: Chair): boolean {
  return away === 'missed' || away === 'silent'
}

/** A key stops with its game, and opens no seat that the stand-in has for another reason. */
export function workingKeys({ status, keys, chairs }: Table): SecondKey[] {
  if (status !== 'playing') return []
  return keys.filter(({ turnedAt, ended, seat }) => {
    const chair = chairs[seat] ?? {}
    return turnedAt !== undefined && !ended && (!chair.away || isForfeited(chair))
  })
}

export function keyOf(table: Table, user: string | null): SecondKey | undefined {
  return workingKeys(table).find((key) => key.user === user)
}

export function keyTo(table: Table, seat: Seat): SecondKey | undefined {
  return workingKeys(table).find((key) => key.seat === seat)
}

export function keyFor({ keys }: Table, claim: string): SecondKey | undefined {
  return keys.find((key) => key.claim === claim)
}

export function holderOfKey({ chairs }: Table, key: SecondKey): string {
  return chairs[key.seat]?.user ?? ''
}

/** The seat at which a viewer plays, as its holder or by a key. */
export function playedSeat(table: Table, user: string | null): Seat | null {
  return seatOf(table, user) ?? keyOf(table, user)?.seat ?? null
}

export function playedSeats(table: Table, user: string | null): Seat[] {
  const key = keyOf(table, user)
  return key ? [key.seat] : seatsOf(table, user)
}

/** Only moves, seals, signals and the chat ask this. All else asks `requireSeat`, which no key passes. */
export function requirePlayedSeat(table: Table, user: string): Seat {
  return keyOf(table, user)?.seat ?? requireSeat(table, user)
}

export function endKeys(
  table: Table,
  why: KeyEnd,
  which: (key: SecondKey) => boolean,
): TableEvent[] {
  const open = table.status === 'playing' ? table.keys.filter((key) => !key.ended) : []
  return open.filter(which).map(({ claim }) => ({ type: 'key-ended', claim, why }))
}

/** What a sign of a holder ends. While a key works, every choice for its seat is thus the key's. */
export function endKeysTo(table: Table, holder: string): TableEvent[] {
  return endKeys(table, 'returned', (key) => isHeld(key) && holderOfKey(table, key) === holder)
}

/** The keys that have moved on the word of one rival alone, who may thus have played both seats. */
export function unwitnessedKeys({ keys }: Table): SecondKey[] {
  return keys.filter(({ moves, approvers }) => moves && approvers.length < 2)
}

/** The numbers of the moves that second keys chose for a seat. */
export function keyMoves({ keys }: Table, seat: Seat): number[] {
  return keys.flatMap((key) => (key.seat === seat ? (key.moves ?? []) : []))
}
