import { byOption, CARD_LIMITS, OPTION_NAMES, OPTIONS, STANDARD_CARDS } from '@nobunaga/engine'
import type { CardTable, Faction, FactionValues, Option, OptionName } from '@nobunaga/engine'
import type { Options } from '@nobunaga/engine'
import { readCard } from './cards.ts'
import type { NotationLine } from './lines.ts'
import { OPTION_TERMS, type OptionMeaning, type Said } from './option-terms.ts'
import { Scanner, type Word } from './scanner.ts'
import { simplify } from './simplify.ts'
import { gameWords } from './vocabulary.ts'

type OptionWord = Word<OptionMeaning>

const optionOf = (name: OptionName): Option => OPTIONS[name]

export function optionWords(typed: string): OptionWord[] {
  const words = [...new Scanner(simplify(typed), OPTION_TERMS).words()]
  return words.map((word) => (word.meanings.includes('zero') ? { ...word, number: 0 } : word))
}

function saidBy(word: OptionWord | undefined): Said[] {
  return word?.meanings.filter((meaning) => typeof meaning === 'object') ?? []
}

function nameIn(word: OptionWord | undefined): OptionName | undefined {
  return saidBy(word).find(({ value }) => value === undefined)?.name
}

function isValue(word: OptionWord | undefined, name: OptionName): boolean {
  if (word?.number !== undefined) return 'max' in optionOf(name)
  return saidBy(word).some((said) => said.name === name && said.value !== undefined)
}

/**
 * Each option is its name and its value, in either order. A word that only one option has needs no
 * name.
 */
export function readOptions(line: NotationLine | undefined): Options {
  if (!line) return byOption(() => undefined)
  const given = new Map<OptionName, string | number>()
  const words = optionWords(line.body)
  for (let at = 0; at < words.length;) {
    const [word, next, third] = words.slice(at, at + 3) as [OptionWord, ...OptionWord[]]
    const before = nameIn(word)
    const after = nameIn(next)
    const named =
      before ?? (after && isValue(word, after) && !isValue(third, after) ? after : undefined)
    const name = named ?? onlyOption(line, word)
    if (given.has(name)) throw line.fault({ type: 'option-twice', given: name }, word)
    const value = before ? next : word
    if (!value) throw line.fault({ type: 'no-value', given: word.given, fits: fitting(name) }, word)
    given.set(name, readValue(line, name, value))
    at += named ? 2 : 1
  }
  return byOption((name) => given.get(name))
}

function onlyOption(line: NotationLine, word: OptionWord): OptionName {
  const names = [...new Set(saidBy(word).map(({ name }) => name))]
  const [name, another] = names
  if (name && !another) return name
  const fits = name ? names : OPTION_NAMES
  throw line.fault({ type: name ? 'ambiguous' : 'unfit', given: word.given, fits }, word)
}

function fitting(name: OptionName): readonly string[] {
  const option = optionOf(name)
  return 'max' in option ? [`${option.min}–${option.max}`] : option
}

function readValue(line: NotationLine, name: OptionName, word: OptionWord): string | number {
  const option = optionOf(name)
  const value = saidBy(word).find((said) => said.name === name)?.value
  if (value !== undefined) return value
  if ('max' in option) return readNumber(line, word, option.min, option.max)
  throw line.fault({ type: 'unfit', given: word.given, fits: option }, word)
}

function readNumber(line: NotationLine, word: Word<unknown>, min: number, max: number): number {
  const { number, given, offset } = word
  if (number === undefined) throw line.fault({ type: 'not-whole', given }, word)
  const negative = /\s[-−]$/.test(line.body.slice(Math.max(0, offset - 2), offset))
  if (negative || number < min || number > max)
    throw line.fault({ type: 'out-of-range', min, max }, word)
  return number
}

/** Each faction is its name, its count and its two values. One that is left out is standard. */
export function readCardTable(line: NotationLine | undefined): CardTable {
  if (!line) return STANDARD_CARDS
  const { minCount, maxCount, minValue, maxValue } = CARD_LIMITS
  const given: Partial<Record<Faction, FactionValues>> = {}
  const words = gameWords(line.body)
  for (let at = 0; at < words.length; at += 4) {
    const [name, count, first, second] = words.slice(at, at + 4)
    if (!name) break
    const faction = readCard(line, name)
    if (given[faction]) throw line.fault({ type: 'option-twice', given: name.given }, name)
    if (!count || !first || second?.number === undefined)
      throw line.fault({ type: 'card-numbers', given: name.given }, name)
    given[faction] = {
      count: readNumber(line, count, minCount, maxCount),
      first: readNumber(line, first, minValue, maxValue),
      second: readNumber(line, second, minValue, maxValue),
    }
  }
  return { ...STANDARD_CARDS, ...given }
}
