import { candidates, type Position, type SealedMove, type Seat } from '@nobunaga/engine'
import type { Signal, StandInUntil, Told } from '@nobunaga/protocol'

/** A player's private list for one round. */
export interface Seal {
  /** Whose it is, as it may be a second key's. */
  readonly user: string | undefined
  readonly moves: readonly SealedMove[]
  /** Where nothing in the list fits, the stand-in picks. */
  readonly standIn?: StandInUntil
  /** How many moves had been made when it was sealed. */
  readonly moveCount: number
  /** Its player shows it to everyone. */
  readonly shown?: boolean
}

/** What one seat has done in a round. */
export interface Part {
  readonly seal?: Seal
  readonly signals?: readonly Signal[]
  /** When its player last sealed, withdrew, moved or came back. */
  readonly actedAt?: number
  /** The version that its last seal, withdrawal or move by hand made. */
  readonly chosenIn?: number
  readonly missed?: boolean
}

/** The opening, a round of a preparation, or a whole battle: no card is turned up within it. */
export interface Round {
  readonly since: number
  readonly clockSince: number
  /** How many moves came before it. */
  readonly moveCount: number
  readonly parts: Readonly<Partial<Record<Seat, Part>>>
}

/** Of the last round's seals, only a stand-in who picks until the battle goes on. */
export function nextRound(last: Round, position: Position, moveCount: number, at: number): Round {
  const parts: Record<Seat, Part> = {}
  if (position.phase === 'preparation')
    for (const seat of position.players.keys()) {
      const seal = last.parts[seat]?.seal
      if (seal?.standIn === 'battle') parts[seat] = { seal: { ...seal, moves: [], shown: false } }
    }
  return { since: at, clockSince: at, moveCount, parts }
}

export function withPart(round: Round, seat: Seat, change: Part): Round {
  return { ...round, parts: { ...round.parts, [seat]: { ...round.parts[seat], ...change } } }
}

/** What a seat tells the table in this round, if anything. */
export function toldBy({ parts }: Round, seat: Seat): Told | undefined {
  const part = parts[seat]
  const signals = part?.signals?.length ? part.signals : undefined
  const shownChoices = part?.seal?.shown ? part.seal.moves : undefined
  return (signals ?? shownChoices) && { signals, shownChoices }
}

const known = new WeakMap<Position, SealedMove[][]>()

/** A battle's take a search, and one commit asks for them many times. Others cost less than keeping them. */
export function candidatesAt(position: Position, seat: Seat): SealedMove[] {
  if (position.phase !== 'battle') return candidates(position, seat)
  const bySeat = known.get(position) ?? []
  known.set(position, bySeat)
  return (bySeat[seat] ??= candidates(position, seat))
}
