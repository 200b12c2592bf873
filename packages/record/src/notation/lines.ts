import { LIMITS } from '@nobunaga/protocol'
import en from '@nobunaga/words/texts/en/records'
import ja from '@nobunaga/words/texts/ja/records'
import zhHant from '@nobunaga/words/texts/zh-Hant/records'
import { BadRecord } from '../bad-record.ts'
import type { RecordFault } from '../fault.ts'
import { placeAt, printable } from '../text.ts'
import { Scanner, terms } from './scanner.ts'
import { simplify } from './simplify.ts'

/** Besides those that the app shows in each language. */
const OTHER_LABELS = {
  players: ['Player'],
  leader: ['First leader', '筆頭玩家'],
  rules: ['Options'],
  cards: [],
  opening: ['Open'],
  round: ['R', '侵略準備', '輪', '回合'],
  battle: ['B'],
  deck: [],
}
export type LineKind = keyof typeof OTHER_LABELS
export const LINE_KINDS = Object.keys(OTHER_LABELS) as LineKind[]
const SETTINGS: readonly LineKind[] = ['players', 'leader', 'rules', 'cards']

/** How a fault names a label. */
export function labelFor(kind: LineKind): string {
  return en.format.lines[kind].label
}

export function labelsOf(kind: LineKind): string[] {
  const shown = [en, ja, zhHant].map(({ format }) => format.lines[kind].label)
  return [...shown, ...OTHER_LABELS[kind]]
}

/** These may stand around a label, as in 第一次合戦 and 3ラウンド目. */
const ORDINALS = [
  ...'第次目一二三四五六七八九十',
  ...'one two three four five six first second third fourth fifth sixth st nd rd th'.split(' '),
]
const TERMS = [
  ...LINE_KINDS.flatMap((kind) => terms<LineKind | 'ordinal'>(kind, labelsOf(kind))),
  ...terms('ordinal', ORDINALS),
]
/** Only so much of a line is searched for its label. */
const LABEL_LENGTH = 60

export const COLON = /[:：=＝]/
/** Brackets or emphasis around a label, as in 【Players】 and **Players**. */
const OPENING = /[\p{Ps}\p{Pi}<＜*_]/u
const CLOSING = /^(?:\s?\p{Pe}|[>＞]|[\p{Pf}*_]{1,3}(?=[\s:：=＝\p{Pe}])){1,2}/u
/** As in "Players (clockwise):". After another label, brackets may hold cards. */
const REMARK = /^(\p{Pe}?)\s{0,3}[(（][^()（）]{0,30}[)）](?=.)/u
/** What parts a label from the rest: a colon, a dash, an arrow or a verb. */
const PARTING =
  /^(?:[\s\d*_.()]{0,60}[:：=＝](?:\*\*)?|\s{0,3}(?:[-–—]\s|-?[>→⇒])|\s{1,3}(?:is|was|are|were)\s)/iu

/** A line without its comment. It knows its place. */
export class NotationLine {
  readonly kind: LineKind | undefined
  readonly hasColon: boolean
  /** What follows the label. */
  readonly body: string

  constructor(
    readonly text: string,
    private readonly number: number,
  ) {
    const { kind, end } = labelOf(text.trimStart())
    const after = text.trimStart().slice(end)
    const isWrapped = OPENING.test(text.trimStart().slice(0, end))
    const unwrapped = (rest: string): string => (isWrapped ? rest.replace(CLOSING, '') : rest)
    const rest = unwrapped(kind === 'players' ? after.replace(REMARK, '$1') : after)
    const [parting = ''] = PARTING.exec(rest) ?? []
    this.kind = kind
    this.hasColon = COLON.test(parting)
    this.body = kind ? unwrapped(rest.slice(parting.length)) : after
  }

  /** `at` is a place in the body. */
  fault(fault: RecordFault, at?: { readonly offset: number }, move?: number): BadRecord {
    const offset = at && this.text.length - this.body.length + at.offset
    const column = offset === undefined ? undefined : placeAt(this.text, offset).column
    const quoted = 'given' in fault ? { ...fault, given: printable(fault.given) } : fault
    return new BadRecord(quoted, { move, line: this.number, column })
  }
}

/** Numbers beside a label only help the reader. A number alone stands for a round. */
function labelOf(text: string): { kind?: LineKind; end: number } {
  const [head = ''] = text.slice(0, LABEL_LENGTH).split(COLON)
  let kind: LineKind | undefined
  let end = 0
  for (const { meanings, number, offset, given } of new Scanner(simplify(head), TERMS).words()) {
    const meaning = number === undefined ? meanings[0] : 'ordinal'
    if (meaning !== 'ordinal') kind ??= meaning
    if (!meaning || (meaning !== 'ordinal' && meaning !== kind)) break
    end = offset + given.length
    if (kind && SETTINGS.includes(kind)) break
  }
  return { kind: kind ?? (end > 0 ? 'round' : undefined), end }
}

const QUOTED_OR_COMMENT = /"(?:[^"\\]|\\.)*\\?"?|[#＃](?![\d０-９])|\/\/|／／|※/g
const JSON_START = /^\s*(?:[{｛]|\/\*)/
const JSON_MEMBER = /^\s*["“][a-z]+["”]\s*:/i

function withoutComment(text: string): string {
  for (const { 0: found, index } of text.matchAll(QUOTED_OR_COMMENT))
    if (!found.startsWith('"')) return text.slice(0, index)
  return text
}

/** The lines that say something. A text that begins as JSON has none. */
export function linesOf(text: string): NotationLine[] {
  const lines: NotationLine[] = []
  let length = 0
  let count = 0
  for (const [index, typed] of text.split('\n').entries()) {
    if (typed.trim() === '') continue
    const said = withoutComment(typed).trimEnd()
    if (length === 0 && JSON_START.test(said)) return []
    const isWorded = /[\p{L}\p{N}]/u.test(said)
    if (isWorded) length += said.length
    if (++count > LIMITS.notationLines || length > LIMITS.notationLength) {
      if (lines.some(({ kind }) => kind === 'players')) throw new BadRecord({ type: 'too-long' })
      break
    }
    if (isWorded && !JSON_MEMBER.test(said)) lines.push(new NotationLine(said, index + 1))
  }
  return lines
}

/** The line of a kind that a game has at most once. */
export function onlyLine(lines: readonly NotationLine[], kind: LineKind): NotationLine | undefined {
  const [line, another] = lines.filter((line) => line.kind === kind)
  if (another) throw another.fault({ type: 'line-twice' })
  return line
}
