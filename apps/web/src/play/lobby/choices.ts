import { byOption, MAX_PLAYERS, MIN_PLAYERS, OPTION_NAMES, OPTIONS } from '@nobunaga/engine'
import { optionValues, type OptionName, type Options } from '@nobunaga/engine'
import { MAX_MOVE_SECONDS, MIN_MOVE_SECONDS, PACES, type Pace } from '@nobunaga/protocol'
import { DAY, HOUR } from '../../base/words/durations.ts'

export const SEAT_COUNTS = Array.from(
  { length: MAX_PLAYERS - MIN_PLAYERS + 1 },
  (_, more) => MIN_PLAYERS + more,
)
export const CLOCKS = [
  null,
  ...[MIN_MOVE_SECONDS, 30, 60, 120, 300, 900],
  ...[1, 4, 12].map((hours) => hours * HOUR),
  ...[1, 2, 3, 7, 14].map((days) => days * DAY),
  MAX_MOVE_SECONDS,
]

/** What each answer to "Now, or over days?" sets, and the clocks that it offers. */
export const WHEN = {
  now: { pace: 'turns', moveSeconds: 120, clocks: [30, 120] },
  days: { pace: 'rounds', moveSeconds: DAY, clocks: [DAY, 3 * DAY, null] },
} as const
export type When = keyof typeof WHEN

export function whenOf({ moveSeconds }: Pick<Choices, 'moveSeconds'>): When {
  return moveSeconds !== null && moveSeconds < HOUR ? 'now' : 'days'
}

/** A table's terms always name these. The others are named only when they are changed. */
export const MAIN_OPTIONS = ['victory', 'hands'] as const
type MoreOption = Exclude<OptionName, (typeof MAIN_OPTIONS)[number]>
export const MORE_OPTIONS = OPTION_NAMES.filter((name): name is MoreOption =>
  MAIN_OPTIONS.every((main) => main !== name),
)

export function changedOptions(options: Options): MoreOption[] {
  return MORE_OPTIONS.filter((name) => options[name] !== optionValues(name)[0])
}

export interface Choices extends Options {
  seats: number
  pace: Pace
  moveSeconds: number | null
  listed: boolean
}

/** Whether anything that the form folds away differs from what it would propose. */
export function isUnusual(choices: Choices): boolean {
  const proposed = readChoices(undefined)
  return (
    choices.pace !== WHEN[whenOf(choices)].pace ||
    OPTION_NAMES.some((name) => choices[name] !== proposed[name])
  )
}

/** The choices of the last table that this browser opened, or else what we propose. */
export function readChoices(stored: unknown): Choices {
  const last: Partial<Choices> = typeof stored === 'object' ? { ...stored } : {}
  const among = <T>(values: readonly T[], value: T | undefined, otherwise: T): T =>
    value !== undefined && values.includes(value) ? value : otherwise
  return {
    seats: among(SEAT_COUNTS, last.seats, 3),
    pace: among(PACES, last.pace, 'rounds'),
    moveSeconds: among(CLOCKS, last.moveSeconds, DAY),
    ...byOption((name) => optionValues(name).find((value) => value === last[name])),
    // Nobody remembers cards for a week.
    hands: among(OPTIONS.hands, last.hands, 'open'),
    // Strangers are let in only on purpose, each time.
    listed: false,
  }
}
