import type { RecordFault, RecordPlace } from './fault.ts'
import { decode } from './text.ts'

/** A refused line, cut around the word at fault. Without a column, `word` is empty. */
export interface Quote {
  readonly before: string
  readonly word: string
  readonly after: string
}

/** So many characters are quoted on either side, as a whole file of JSON may be one line. */
const REACH = 60
const WORD = new RegExp(`^(?:"[^"]{0,${REACH}}"|[\\p{L}\\p{M}\\p{N}]{1,${REACH}}|.)`, 'u')

export function quoteOf(
  file: Uint8Array,
  fault: RecordFault,
  { line, column }: RecordPlace,
): Quote | undefined {
  if (!line || fault.type === 'encoding') return undefined
  const lines = decode(file).text.split('\n')
  const characters = [...(lines[line - 1] ?? '').trimEnd()]
  if (characters.length === 0) return undefined
  const at = column ? column - 1 : Math.min(characters.length, REACH)
  const rest = characters.slice(at).join('')
  const given = 'given' in fault && rest.startsWith(fault.given) ? fault.given : undefined
  const word = column ? (given ?? WORD.exec(rest)?.[0] ?? '') : ''
  const start = Math.max(0, at - REACH)
  const end = at + [...word].length
  return {
    before: (start > 0 ? '…' : '') + characters.slice(start, at).join(''),
    word,
    after:
      characters.slice(end, end + REACH).join('') + (characters.length > end + REACH ? '…' : ''),
  }
}
