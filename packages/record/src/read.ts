import type { GameRecord } from '@nobunaga/engine'
import { LIMITS } from '@nobunaga/protocol'
import { BadRecord } from './bad-record.ts'
import { readJson } from './json/read.ts'
import { linesOf } from './notation/lines.ts'
import { readNotation } from './notation/read.ts'
import { decode, placeAt, unfenced } from './text.ts'

/** A file as people save or type it, as a clean record that replays. Else it throws `BadRecord`. */
export function readRecord(bytes: Uint8Array): GameRecord {
  if (bytes.length > LIMITS.recordBytes) throw new BadRecord({ type: 'too-large' })
  const { text, garbledAt } = decode(bytes)
  if (garbledAt !== undefined) throw new BadRecord({ type: 'encoding' }, placeAt(text, garbledAt))
  const content = unfenced(text)
  if (content === '') throw new BadRecord({ type: 'empty' })
  const lines = linesOf(content)
  const hasPlayers = lines.some(({ kind }) => kind === 'players')
  const isJson = !hasPlayers && /[{｛]|^\s*\[/.test(content)
  return isJson ? readJson(content) : readNotation(lines)
}
