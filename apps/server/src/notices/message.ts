import type { Notice } from '@nobunaga/protocol'

/** A notice in its reader's language, before a channel gives it a form. It is all plain text. */
export interface ComposedNotice extends Pick<Notice, 'kind' | 'game'> {
  readonly title: string
  readonly lines: readonly string[]
  /** The page of the app that it opens. */
  readonly path: string
  /** When a clock will have made it untrue. */
  readonly until?: number
}

/** Leaves out the oldest lines until what `write` makes of them fits. */
export function shortened(
  lines: readonly string[],
  bytes: number,
  write: (lines: readonly string[]) => string,
): string {
  const text = write(lines)
  const fits = Buffer.byteLength(text) <= bytes || lines.length === 0
  return fits ? text : shortened(lines.slice(1), bytes, write)
}
