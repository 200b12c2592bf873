import { MAX_PLAYERS, MIN_PLAYERS, type Seat } from '@nobunaga/engine'
import { readName } from '../names.ts'
import { labelFor, type NotationLine } from './lines.ts'
import { lettersOf } from './simplify.ts'

export interface Players {
  readonly names: readonly string[]
  /** The seat that is marked "(leader)". */
  readonly marked?: Seat
}

/** The first kind that parts two names is the list's. A name may hold the later kinds. */
const SEPARATORS = [
  /[,，、､;；|｜/／\t]|\s(?:and|&|\+|vs\.?)\s/i,
  /[-=－＝]{0,2}[>＞]|[→⇒⇨➔-➾⟶▶»]\ufe0f?|\s[-–—－]\s/,
  /[\s・]/,
  /[･·+＋&＆]/,
] as const
/** In straight quotes, `\` keeps the next character as it is. */
const QUOTED = /^(?:"((?:[^"\\]|\\.)*)"|[“”「]([^“”」]*)[“”」])/
const ANY_QUOTED = /"(?:[^"\\]|\\.)*\\?"?|[“「][^“”」]*[“”」]?/g
const BRACKETED =
  /[(（][^()（）]{1,20}[)）]|(?<=[\p{L}\p{N}]\s?)[[［【〔].{1,20}?[\]］】〕](?!\p{L})/gu
const LEADER_MARKS = ['first leader', 'leader', 'L', '筆頭'].map(lettersOf)

/** Stored exports leave names such as "Oda Jr." and "Ben [L]" unquoted, so `others` have a say. */
export function readPlayers(line: NotationLine, others: readonly NotationLine[]): Players {
  const list = withoutFullStop(line.body, others)
  const masked = list.replace(ANY_QUOTED, (name) => 'x'.repeat(name.length))
  const hasLeaderLine = others.some(({ kind }) => kind === 'leader')
  const [mark, another] = [...masked.matchAll(BRACKETED)].filter(
    ([text]) => LEADER_MARKS.includes(lettersOf(text)) && (!hasLeaderLine || /^[(（]/.test(text)),
  )
  const { 0: given = '', index = 0 } = mark ?? {}
  const unmarked = (text: string): string => text.slice(0, index) + text.slice(index + given.length)

  const separator =
    SEPARATORS.find((one) => split(unmarked(masked), one).length > 1) ?? SEPARATORS[0]
  const typed = split(unmarked(list), separator)
  if (typed.length < MIN_PLAYERS || typed.length > MAX_PLAYERS)
    throw line.fault({ type: 'player-count' })
  const names = typed.flatMap((name) => readName(name) ?? [])
  if (names.length < typed.length) throw line.fault({ type: 'not-a', kind: 'name' })
  if (!mark) return { names }

  const before = split(list.slice(0, index), separator)
  const marked = before.length - 1
  const followsName = /[^\s,，、;；]/.test(list.slice(0, index).trimEnd().slice(-1))
  if (another || !followsName || before[marked] !== typed[marked])
    throw line.fault({ type: 'unfit', given, fits: [labelFor('leader')] }, { offset: index })
  return { names, marked }
}

/** It stops at one name too many. Names in quotes need no separator. */
function split(list: string, separator: RegExp): string[] {
  const names: string[] = []
  for (let rest = list.trim(); rest !== '' && names.length <= MAX_PLAYERS;) {
    const quoted = QUOTED.exec(rest)?.[0]
    const { 0: parting = '', index = quoted?.length ?? rest.length } =
      (quoted ? null : separator.exec(rest)) ?? {}
    const name = unquoted(rest.slice(0, index))
    if (name !== '') names.push(name)
    rest = rest.slice(index + parting.length).replace(/^[\s,，、;；]*(?:(?:and|&)\s)?/, '')
  }
  return names
}

function unquoted(typed: string): string {
  const [, straight, curly] = QUOTED.exec(typed) ?? []
  return (straight?.replace(/\\(.)/g, '$1') ?? curly ?? typed).trim()
}

/** A stop may be the last name's own, as in "Oda Jr.". Then no other line has the name without it. */
function withoutFullStop(list: string, others: readonly NotationLine[]): string {
  const [, last, stop] = /([^\s,，、.．。｡]{1,40})([.．。｡])$/.exec(list) ?? []
  const rest = others.map(({ body }) => ` ${body} `).join('')
  const isSpeltWithout = rest.includes(` ${last} `) && !rest.includes(`${last}${stop} `)
  const endsSentence = /["”)）].$/.test(list) || (stop !== '.' && !list.includes(', '))
  return last && (endsSentence || isSpeltWithout) ? list.slice(0, -1) : list
}

/** By the very name, else by its letters, else by their beginning. */
export function seatsCalled(
  { body }: Pick<NotationLine, 'body'>,
  names: readonly string[],
): Seat[] {
  const given = unquoted(body.trim())
  const letters = lettersOf(given)
  const matches = [
    (name: string) => name === given,
    (name: string) => letters !== '' && lettersOf(name) === letters,
    (name: string) => letters !== '' && lettersOf(name).startsWith(letters),
  ].map((fits) => [...names.keys()].filter((seat) => fits(names[seat] ?? '')))
  return matches.find((seats) => seats.length > 0) ?? []
}

export function readLeader(line: NotationLine | undefined, { names, marked }: Players): Seat {
  if (!line) return marked ?? 0
  const seats = seatsCalled(line, names)
  const [seat = -1] = seats
  if (seats.length === 1 && seat === (marked ?? seat)) return seat
  const fits = names.filter((_, one) => one === (marked ?? one))
  throw line.fault({ type: seats.length > 1 ? 'ambiguous' : 'unfit', given: line.body, fits })
}
