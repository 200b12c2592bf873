import { isBreak, lettersOf, type Simplified } from './simplify.ts'

/** A spelling of something. With `begun`, any beginning of its first word will do. */
export interface Term<Meaning> {
  readonly text: string
  readonly meaning: Meaning
  readonly begun: boolean
}

export interface Word<Meaning> {
  /** As it was typed, and where. */
  readonly given: string
  readonly offset: number
  /** All that it can stand for. */
  readonly meanings: readonly Meaning[]
  readonly number: number | undefined
  /** The break before it, if any: `>`, `,` or a space. */
  readonly after: string
  /** Where the scanner goes on. */
  readonly next: number
}

export function terms<const Meaning>(
  meaning: Meaning,
  spellings: readonly string[],
  { begun = false } = {},
): Term<Meaning>[] {
  return spellings.map((spelling) => ({ text: lettersOf(spelling), meaning, begun }))
}

/** Cuts a text into words, by the longest term at each place. It passes over a `filler`. */
export class Scanner<Meaning> {
  private readonly found = new Map<number, Word<Meaning> | undefined>()
  private readonly byInitial = new Map<string | undefined, Term<Meaning>[]>()

  constructor(
    private readonly source: Simplified,
    private readonly known: readonly Term<Meaning>[],
  ) {}

  wordAt(at: number): Word<Meaning> | undefined {
    if (this.found.has(at)) return this.found.get(at)
    let word = this.cut(at)
    let arrow = false
    while (word?.meanings.join() === 'filler') {
      arrow ||= word.after === '>'
      word = this.cut(word.next)
    }
    this.found.set(at, word && arrow ? { ...word, after: '>' } : word)
    return this.found.get(at)
  }

  *words(): Generator<Word<Meaning>, undefined> {
    for (let word = this.wordAt(0); word; word = this.wordAt(word.next)) yield word
  }

  private cut(at: number): Word<Meaning> | undefined {
    const { typed, text, offsets } = this.source
    if (at >= text.length) return undefined
    const initial = text[at]
    const likely =
      this.byInitial.get(initial) ?? this.known.filter(({ text }) => text[0] === initial)
    this.byInitial.set(initial, likely)
    const ends = likely.map((term) => endOfTerm(term, text, at))
    const end = Math.max(0, ...ends) || endOfUnknown(text, at)
    const meanings = likely.filter((_, n) => ends[n] === end).map(({ meaning }) => meaning)
    const letters = text.slice(at, end)
    const offset = offsets[at] ?? 0
    return {
      given: typed.slice(offset, offsets[end]),
      offset,
      meanings: [...new Set(meanings)],
      number: /^\d+$/.test(letters) ? Number(letters) : undefined,
      after: isBreak(text[at - 1]) ? (text[at - 1] ?? '') : '',
      next: isBreak(text[end]) ? end + 1 : end,
    }
  }
}

const UNSPACED = /[\p{sc=Han}\p{sc=Hiragana}]/u

/** Chinese and Japanese put no space between words, and no one puts one before a number. */
function endsWord(text: string, at: number): boolean {
  if (isBreak(text[at])) return true
  const last = text[at - 1] ?? ''
  const next = text[at] ?? ''
  return UNSPACED.test(last + next) || /\d/.test(last) !== /\d/.test(next)
}

/** Where the term ends if it stands at `from`, or else 0. Its own breaks may be left out. */
function endOfTerm({ text: term, begun }: Term<unknown>, text: string, from: number): number {
  let at = from
  let end = 0
  let mayStop = begun
  for (let n = 0; n < term.length; n++) {
    const unit = term[n]
    if (isBreak(unit)) {
      mayStop = false
      if (text[at] === ' ' || text[at] === unit) at++
      continue
    }
    if (text[at] !== unit) return end
    at++
    if (mayStop && endsWord(text, at)) end = at
  }
  return endsWord(text, at) ? at : end
}

/** An unknown word is quoted whole. */
function endOfUnknown(text: string, from: number): number {
  const unspaced = UNSPACED.test(text[from] ?? '')
  let end = from + 1
  while (!(unspaced ? isBreak(text[end]) : endsWord(text, end))) end++
  return end
}
