import type { Origin, Source } from './view.ts'

/** The position that a game was forked from. The game that a takeback replaced is no such place. */
export function originOf(source: Source | undefined): Origin | undefined {
  if (!source || source.takenBack) return source?.origin
  const { game, move, line } = source
  return { game, move, line }
}

/** How many moves came along from there. */
export function movesFrom(origin: Origin | undefined): number {
  return origin ? origin.move + (origin.line?.length ?? 0) : 0
}
