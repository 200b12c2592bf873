import { STANDARD_CARDS, type CardTable } from './cards.ts'

/** Stored with every game. A server refuses a game that began under later rules. */
export const RULES_VERSION = 1

export const MIN_PLAYERS = 2
export const MAX_PLAYERS = 5
export const CARD_LIMITS = { minCount: 2, maxCount: 30, minValue: 0, maxValue: 20 } as const

/** One of some words, or a whole number. Games from before an option have its first value. */
export type Option = readonly string[] | { readonly min: number; readonly max: number }

/** The table options, besides the card table. */
export const OPTIONS = {
  victory: ['beat-nobunaga', 'top-general'],
  secondPreparation: ['top-up', 'full'],
  hands: ['hidden', 'open'],
  headStart: { min: 0, max: 20 },
} as const satisfies Record<string, Option>

export type OptionName = keyof typeof OPTIONS
export const OPTION_NAMES = Object.keys(OPTIONS) as OptionName[]

type ValueOf<O> = O extends readonly (infer Word)[] ? Word : number
export type Options = { readonly [Name in OptionName]: ValueOf<(typeof OPTIONS)[Name]> }
export type Rules = Options & { readonly cards: CardTable }

/** The default comes first. */
export function optionValues(name: OptionName): readonly (string | number)[] {
  const option = OPTIONS[name] as Option
  if (!('max' in option)) return option
  return Array.from({ length: option.max - option.min + 1 }, (_, more) => option.min + more)
}

/** Asks for each option's value. Where there is none, it has its default. */
export function byOption(
  value: (name: OptionName, option: Option) => string | number | undefined,
): Options {
  return Object.fromEntries(
    OPTION_NAMES.map((name) => [name, value(name, OPTIONS[name]) ?? optionValues(name)[0]]),
  ) as Options
}

export function resolveRules(given: Partial<Rules> = {}): Rules {
  return { ...byOption((name) => given[name]), cards: given.cards ?? STANDARD_CARDS }
}

export function columnCount(players: number): number {
  return Math.max(players, 3)
}

/** A preparation goes on until the invasion plan holds this many cards. */
export function planSize(players: number): number {
  return players <= 3 ? 6 : players === 4 ? 5 : 4
}

/** How many contenders score in an attack. */
export function scoringPlaces(campaign: 1 | 2): number {
  return campaign === 1 ? 2 : 3
}
