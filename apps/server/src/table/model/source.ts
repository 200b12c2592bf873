import { bareMove } from '@nobunaga/engine'
import type { Source } from '@nobunaga/protocol'
import type { Opened } from './events.ts'

/** A fork's line is not stored twice: it is the moves that follow those of its source. */
export function sourceOf({ fork }: Opened): Source | undefined {
  if (!fork) return undefined
  const line = fork.moves.slice(fork.source.move).map(bareMove)
  return line.length > 0 ? { ...fork.source, line } : fork.source
}
