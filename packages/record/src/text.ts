import { getBOMEncoding } from '@exodus/bytes/encoding-lite.js'
import type { RecordPlace } from './fault.ts'

/**
 * A file's text, with `\n` for every line end, and where it first is garbled. No encoding is
 * guessed: Big5, Shift JIS and Windows-1252 cannot be told apart, and a guess would spoil the names.
 */
export function decode(bytes: Uint8Array): { text: string; garbledAt: number | undefined } {
  const encoding = getBOMEncoding(bytes) ?? 'utf-8'
  const text = new TextDecoder(encoding)
    .decode(bytes)
    .replace(/\r+\n?/g, (run) => '\n'.repeat(run.endsWith('\n') ? 1 : run.length))
  // UTF-16 without its mark, and UTF-32, come out with NUL between the letters.
  const at = isValid(bytes, encoding) ? text.search(/\0[^\0]/) : text.indexOf('\ufffd')
  return { text, garbledAt: at < 0 ? undefined : at }
}

function isValid(bytes: Uint8Array, encoding: string): boolean {
  try {
    new TextDecoder(encoding, { fatal: true }).decode(bytes)
    return true
  } catch {
    return false
  }
}

export function placeAt(text: string, offset: number): RecordPlace {
  const lines = text.slice(0, offset).split('\n')
  return { line: lines.length, column: [...(lines.at(-1) ?? '')].length + 1 }
}

const QUOTED_LENGTH = 40

/** A file's own text is quoted in messages, and must not drive a terminal. */
export function printable(text: string): string {
  const line = text.replace(/[\s\p{Cc}\p{Cf}]+/gu, ' ').trim()
  return (line.length > QUOTED_LENGTH ? `${line.slice(0, QUOTED_LENGTH)}…` : line).toWellFormed()
}

/** A record that was copied from a chat may still be in its code fence. Its lines keep their numbers. */
export function unfenced(text: string): string {
  const trimmed = text.trimEnd()
  const [fence, before = ''] = /^(\s*)```\w*/.exec(trimmed) ?? []
  return fence && trimmed.endsWith('```') ? before + trimmed.slice(fence.length, -3) : trimmed
}
