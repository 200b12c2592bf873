import {
  HANDS,
  MAX_PLAYERS,
  MIN_PLAYERS,
  SECOND_PREPARATIONS,
  VICTORIES,
  type Rules,
} from '@nobunaga/engine'
import { MAX_MOVE_SECONDS, MIN_MOVE_SECONDS } from '@nobunaga/protocol'

const HOUR = 3600
const DAY = 24 * HOUR

export const SEAT_COUNTS = Array.from(
  { length: MAX_PLAYERS - MIN_PLAYERS + 1 },
  (_, more) => MIN_PLAYERS + more,
)
export const CLOCKS = [
  null,
  ...[MIN_MOVE_SECONDS, 30, 60, 300, 900],
  ...[1, 4, 12].map((hours) => hours * HOUR),
  ...[1, 2, 3, 7, 14].map((days) => days * DAY),
  MAX_MOVE_SECONDS,
]
export const RULE_OPTIONS = {
  victory: VICTORIES,
  hands: HANDS,
  secondPreparation: SECOND_PREPARATIONS,
} as const

export interface Choices extends Omit<Rules, 'cards'> {
  seats: number
  moveSeconds: number | null
  listed: boolean
}

/** The choices of the last table that this browser opened, or else what we propose. */
export function readChoices(stored: unknown): Choices {
  const last: Partial<Choices> = typeof stored === 'object' ? { ...stored } : {}
  const among = <T>(values: readonly T[], value: T | undefined, otherwise: T): T =>
    value !== undefined && values.includes(value) ? value : otherwise
  return {
    seats: among(SEAT_COUNTS, last.seats, 3),
    moveSeconds: among(CLOCKS, last.moveSeconds, DAY),
    victory: among(VICTORIES, last.victory, VICTORIES[0]),
    hands: among(HANDS, last.hands, HANDS[0]),
    secondPreparation: among(SECOND_PREPARATIONS, last.secondPreparation, SECOND_PREPARATIONS[0]),
    // Strangers are let in only on purpose, each time.
    listed: false,
  }
}
