import { answer, PUZZLES, unpack, type Answer, type Puzzle } from '@nobunaga/bots'
import { isLegal, play, type Game, type Move } from '@nobunaga/engine'
import { DAY_MS, Refusal } from '@nobunaga/protocol'

/** A prime, so that the days go through them all and neighbouring days differ. */
const STRIDE = 97
const OF_A_DAY = PUZZLES.filter(({ level }) => level >= 2 && level <= 4)

export function findPuzzle(id: string): Puzzle | undefined {
  return PUZZLES.find((puzzle) => puzzle.id === id)
}

export function requirePuzzle(id: string): Puzzle {
  const puzzle = findPuzzle(id)
  if (!puzzle) throw new Refusal('no-such-puzzle', 'There is no such puzzle.')
  return puzzle
}

/** The same on every server, for the date in UTC of that instant. */
export function dailyPuzzle(instant: number): string {
  const day = Math.floor(instant / DAY_MS)
  return (OF_A_DAY.at((day * STRIDE) % OF_A_DAY.length) as Puzzle).id
}

export function judgeAnswer(puzzle: Puzzle, after: readonly Move[], move: Move): Answer {
  const start = unpack(puzzle).game
  const game = after.reduce(
    (game, earlier) => play(requireLegal(game, earlier), earlier).game,
    start,
  )
  if (game.turn !== start.turn)
    throw new Refusal('illegal-move', 'After those moves it is not your turn.')
  return answer(requireLegal(game, move), move)
}

function requireLegal(game: Game, move: Move): Game {
  if (!isLegal(game, move)) throw new Refusal('illegal-move', 'That move is not legal there.')
  return game
}
