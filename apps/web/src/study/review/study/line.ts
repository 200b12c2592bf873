import { legalMoves, play } from '@nobunaga/engine'
import { replay, type GameRecord, type Move, type RecordedMove } from '@nobunaga/engine'
import { makeLine, wordOf } from '../../../board/lines.ts'

export { makeLine }

/** Other moves than the game's, from the position after `from` moves. */
export interface Branch {
  readonly from: number
  readonly moves: readonly Move[]
}

/** One whose moves are known to be legal, with their seats. */
export interface Variation extends Branch {
  readonly moves: readonly RecordedMove[]
}

/** As much of the line as is legal. The record needs its whole deck. */
export function parseLine(record: GameRecord, text: string): Variation | null {
  const [start = '', ...words] = text.split(',')
  const from = Number(start)
  let game = replay(record).steps[from]?.game
  const moves: RecordedMove[] = []
  for (const word of words) {
    const move = game && legalMoves(game).find((legal) => wordOf(legal) === word)
    if (!move || !game || game.turn === null) break
    moves.push({ seat: game.turn, ...move })
    game = play(game, move).game
  }
  return moves.length > 0 ? { from, moves } : null
}

export function withLine(record: GameRecord, { from, moves }: Variation): GameRecord {
  return { ...record, moves: [...record.moves.slice(0, from), ...moves] }
}

/** Whether `line` is `start`, or continues it. */
export function goesOn(line: Branch, start: Branch): boolean {
  return `${makeLine(line)},`.startsWith(`${makeLine(start)},`)
}
