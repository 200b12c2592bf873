import { bareMove, isLegal, moveKey, play, replay } from '@nobunaga/engine'
import type { Game, GameRecord, Move, RecordedMove, Transition } from '@nobunaga/engine'
import { Refusal } from '@nobunaga/protocol'

/** The first `from` moves of a record with its whole deck, then `line`, and where that leads. */
export function playLine(
  record: GameRecord,
  from: number,
  line: readonly Move[],
): { moves: RecordedMove[]; game: Game } {
  const moves = record.moves.slice(0, from)
  let { game } = replay(record).steps[from] as Transition
  for (const other of line) {
    if (game.turn === null || !isLegal(game, other))
      throw new Refusal(
        'illegal-move',
        `${moveKey(other)} is not legal as move ${moves.length + 1}.`,
      )
    moves.push({ seat: game.turn, ...bareMove(other) })
    game = play(game, other).game
  }
  return { moves, game }
}
