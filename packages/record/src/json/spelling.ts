const COMMENT_OR_STRING = /\/\/.*|"(?:[^"\\\n]|\\.)*"?/
const CURLY_STRING = /[“”]([^“”"\n]*)[“”"]?/
const TYPED = new RegExp(`(${COMMENT_OR_STRING.source})|${CURLY_STRING.source}|[^\\0-\\x7f]`, 'g')

/** Undoes what word processors and input methods do to JSON's punctuation. Strings stay as they are. */
export function plainPunctuation(text: string): string {
  const plain = remembering((sign) =>
    sign.normalize('NFKC').replace(/\p{Default_Ignorable_Code_Point}/u, ''),
  )
  return text.replace(TYPED, (found, kept?: string, quoted?: string) => {
    if (quoted !== undefined) return `"${quoted}"`
    return kept ?? plain(found)
  })
}

/** Longer than any word or number of a record. Normalising a long run of accents is quadratic. */
export const WORD_LENGTH = 100

/** What is left of a word without its capitals, accents, spaces and dashes. */
export function normalised(word: string): string {
  return word
    .slice(0, WORD_LENGTH)
    .normalize('NFKD')
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]|ー/gu, '')
}

export function remembering(convert: (text: string) => string): (text: string) => string {
  const known = new Map<string, string>()
  return (text) => {
    if (!known.has(text)) known.set(text, convert(text))
    return known.get(text) as string
  }
}
