import { deal, forcedMove, sameMove, tryMove } from '@nobunaga/engine'
import type { Game, Move, RecordedMove, Seat, Setup } from '@nobunaga/engine'
import type { RecordFault } from '../fault.ts'

export type WrittenMove = Move & Omit<RecordedMove, 'type' | 'seat'> & { readonly seat?: Seat }

interface Reading {
  readonly moves: readonly RecordedMove[]
  /** The position after them. */
  readonly game: Game
  /** The written move at which it cannot go on. */
  readonly stop?: { readonly index: number; readonly fault: RecordFault }
}

/**
 * Fills in the seats, and the forced moves if all of them are left out. The list is tried both
 * ways, since a forced move and the choice after it can look alike.
 */
export function withOmitted(setup: Setup, written: readonly WrittenMove[]): Reading {
  const whole = reading(setup, written, false)
  if (written.some(({ cause }) => cause === 'forced')) return whole
  const filled = reading(setup, written, true)
  const firstForced = filled.moves.findIndex(({ cause }) => cause === 'forced')
  if (!whole.stop) {
    const unclear = !filled.stop && written[firstForced] && written[firstForced].seat === undefined
    return unclear ? { ...whole, stop: { index: firstForced, fault: UNCLEAR } } : whole
  }
  if (!filled.stop) return filled
  if (filled.stop.index <= whole.stop.index) return whole

  const forced = forcedMove(whole.game)
  const last = filled.moves.at(-1)
  const givesOne = last?.cause === 'forced' && sameMove(last, written[filled.stop.index] as Move)
  return forced && givesOne
    ? { ...whole, stop: { ...whole.stop, fault: { type: 'forced-left-out', forced } } }
    : filled
}

const UNCLEAR = { type: 'forced-unclear' } as const

function reading(setup: Setup, written: readonly WrittenMove[], addsForced: boolean): Reading {
  const moves: RecordedMove[] = []
  let game = deal(setup)
  for (let index = 0; ;) {
    const forced = addsForced && forcedMove(game)
    const next = forced ? { ...forced, cause: 'forced' as const } : written[index]
    if (!next) return { moves, game }
    const move = { ...next, seat: ('seat' in next ? next.seat : undefined) ?? game.turn ?? 0 }
    const step = tryMove(game, move, index + 1)
    // A deck may end before the cards that the last forced move would turn up.
    if (!('game' in step))
      return index < written.length
        ? { moves, game, stop: { index, fault: step } }
        : { moves, game }
    moves.push(move)
    game = step.game
    if (!forced) index++
  }
}
