import { FACTIONS, type Faction } from '@nobunaga/engine'
import { LIMITS } from '@nobunaga/protocol'
import { getNodeValue, parseTree, visit, type Node } from 'jsonc-parser'
import { BadRecord } from '../bad-record.ts'
import { FACTION_NAMES } from '../factions.ts'
import type { RecordFault, RecordPlace } from '../fault.ts'
import { placeAt, printable } from '../text.ts'
import { normalised, remembering, WORD_LENGTH } from './spelling.ts'

const LENIENT = { allowTrailingComma: true }

/** For the format's own words only, which are few. */
const normalisedTerm = remembering(normalised)

/** A value of the file that knows its place, and reads itself as people write such values. */
export class JsonValue {
  private named?: [name: string, value: JsonValue][]

  private constructor(
    private readonly source: string,
    private readonly node: Node,
    private readonly path: string,
  ) {}

  /** Comments and trailing commas are allowed. */
  static parse(source: string): JsonValue {
    requireSound(source)
    return new JsonValue(source, parseTree(source, [], LENIENT) as Node, '')
  }

  get isObject(): boolean {
    return this.node.type === 'object'
  }

  /** A string or a number as text, without stray spaces. Anything else is blank. */
  get text(): string {
    const { type, value } = this.node as { type: string; value: unknown }
    return type === 'string' || type === 'number' ? String(value).trim() : ''
  }

  get isTrue(): boolean {
    return this.node.value === true || normalised(this.text) === 'true'
  }

  /** Their names are normalised. */
  members(): [name: string, value: JsonValue][] {
    if (!this.isObject) this.refuse({ type: 'not-a', kind: 'object' })
    return (this.named ??= (this.node.children ?? []).map(({ children }) => {
      const [{ value: key }, value] = children as [{ value: string }, Node]
      return [normalised(key), new JsonValue(this.source, value, this.pathTo(printable(key)))]
    }))
  }

  /** A member that is `null` or blank counts as absent. */
  optional(...names: string[]): JsonValue | undefined {
    const wanted = names.map(normalisedTerm)
    const [first, ...others] = this.members()
      .filter(([key, { node }]) => wanted.includes(key) && !isBlank(node))
      .map(([, value]) => value)
    const json = others.length > 0 && first?.json
    others.find((other) => other.json !== json)?.refuse({ type: 'twice' })
    return first
  }

  get(name: string, ...aliases: string[]): JsonValue {
    const found = this.optional(name, ...aliases)
    return found ?? this.refuse({ type: 'missing' }, { field: this.pathTo(name) })
  }

  items(): JsonValue[] {
    if (this.node.type !== 'array') this.refuse({ type: 'not-a', kind: 'list' })
    return (this.node.children ?? []).map(
      (item, index) => new JsonValue(this.source, item, `${this.path}[${index}]`),
    )
  }

  whole(min = -Infinity, max = Infinity): number {
    const digits = this.text.slice(0, WORD_LENGTH).normalize('NFKC')
    // "1.000" is a thousand to some, so a fraction has at most two zeros.
    if (!/^[+-]?\d{1,15}(\.00?)?$/.test(digits))
      this.refuse({ type: 'not-whole', given: this.quoted })
    const number = Number(digits) || 0
    if (number < min || number > max) this.refuse({ type: 'out-of-range', min, max })
    return number
  }

  oneOf<T extends string>(allowed: readonly T[], aliases?: Record<T, readonly string[]>): T {
    const given = normalised(this.text)
    const fits = (word: string): boolean => normalisedTerm(word) === given
    const found = allowed.find((word) => fits(word) || aliases?.[word].some(fits))
    return found ?? this.refuse({ type: 'not-one-of', given: this.quoted, allowed })
  }

  faction(): Faction {
    return this.oneOf(FACTIONS, FACTION_NAMES)
  }

  refuse(fault: RecordFault, place: RecordPlace = {}): never {
    const index = /^moves\[(\d+)\]/i.exec(this.path)?.[1]
    throw new BadRecord(fault, {
      move: index === undefined ? undefined : Number(index) + 1,
      ...placeAt(this.source, this.node.offset),
      field: this.path || undefined,
      ...place,
    })
  }

  private get json(): string {
    return JSON.stringify(getNodeValue(this.node))
  }

  private get quoted(): string {
    return printable(this.source.slice(this.node.offset, this.node.offset + this.node.length))
  }

  private pathTo(key: string): string {
    return this.path ? `${this.path}.${key}` : key
  }
}

function isBlank({ value }: Node): boolean {
  return value === null || (typeof value === 'string' && value.trim() === '')
}

/** Stops at the first fault, before the parser can overflow the stack or build a huge tree. */
function requireSound(source: string): void {
  let depth = 0
  let values = 0
  const refuse = (type: 'syntax' | 'too-deep' | 'too-many-values', offset: number): never => {
    throw new BadRecord({ type }, placeAt(source, offset))
  }
  const count = (offset: number): void => {
    if (++values > LIMITS.recordValues) refuse('too-many-values', offset)
  }
  const enter = (offset: number): void => {
    if (++depth > LIMITS.recordDepth) refuse('too-deep', offset)
    count(offset)
  }
  const leave = (): void => void depth--
  const visitor = {
    onObjectBegin: enter,
    onArrayBegin: enter,
    onObjectEnd: leave,
    onArrayEnd: leave,
    onLiteralValue: (_: unknown, offset: number) => count(offset),
    onError: (_: unknown, offset: number) => refuse('syntax', offset),
  }
  visit(source, visitor, LENIENT)
}
