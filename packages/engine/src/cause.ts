/** How a move came to be made. */
export type Cause =
  | 'hand'
  // Its player listed it for this round, looking at the round's cards.
  | 'sealed'
  // Its player asked the stand-in to pick.
  | 'standIn'
  // The stand-in moved, as its player was late or away.
  | 'clock'
  | 'forced'
  | 'bot'
  // A standing order, which only stored games and records have.
  | 'order'

export const RECORDED_CAUSES = ['forced', 'order', 'bot', 'clock'] as const
export type RecordedCause = (typeof RECORDED_CAUSES)[number]

/** A cause as events and records spell it. They call three different things an order. */
export interface CauseFields {
  readonly cause?: RecordedCause
  readonly sealed?: true
  readonly standIn?: true
}

export function causeOf({ cause, sealed, standIn }: CauseFields): Cause {
  if (sealed) return 'sealed'
  if (standIn) return 'standIn'
  return cause ?? 'hand'
}

export function causedBy(cause: Cause): CauseFields {
  if (cause === 'hand') return {}
  if (cause === 'sealed') return { cause: 'order', sealed: true }
  if (cause === 'standIn') return { cause: 'order', standIn: true }
  return { cause }
}

export function hasCause(move: CauseFields, ...causes: Cause[]): boolean {
  return causes.includes(causeOf(move))
}

/** Whether its player made the move, or saw to it in advance. */
export function isByPlayer(move: CauseFields): boolean {
  return hasCause(move, 'hand', 'sealed', 'standIn', 'order')
}

export function isByStandIn(move: CauseFields): boolean {
  return hasCause(move, 'standIn', 'clock')
}
