export interface NameParts {
  /** Is cut short first. */
  readonly stem: string
  /** From where the name parts with the one most like it. */
  readonly distinct: string
  /** A short last word, such as "(2)" or an initial, which is never cut. */
  readonly end: string
}

/** However little room a name has, fewer letters than this still show. */
const ALWAYS_SHOWN = 3
const SHORT_END = / \S{1,3}$/u
/** With its accents, which must not be parted from it. */
const LETTER = /\P{M}\p{M}*|\p{M}+/gu

function lettersOf(name: string): string[] {
  return name.replace(SHORT_END, '').match(LETTER) ?? []
}

/** Splits a name so that, cut short, it can still be told from `others`. */
export function nameParts(name: string, others: readonly string[]): NameParts {
  const letters = lettersOf(name)
  const partings = others.map(lettersOf).map((other) => letters.findIndex((l, n) => l !== other[n]))
  const parting = Math.max(0, ...partings)
  const cut = parting < ALWAYS_SHOWN ? letters.length : parting
  const stem = letters.slice(0, cut).join('').trimEnd()
  const whole = letters.join('')
  return { stem, distinct: whole.slice(stem.length), end: name.slice(whole.length) }
}
