import { firstSealed, rankedTargets, sameRound } from '@nobunaga/engine'
import type { Move, Position } from '@nobunaga/engine'
import { chooseMove } from '../src/index.ts'
import { boardMove } from './board.ts'
import type { Player } from './game.ts'

/** Picks as `normal` does, and ranks the targets once, as a battle begins, by the board's figure. */
export function battleLister(): Player {
  let began: Position | undefined
  let list: Move[] = []
  return {
    watch(position, seat) {
      if (position.phase !== 'battle' || (began && sameRound(began, position))) return
      began = position
      list = rankedTargets(position, seat).map((faction) => ({ type: 'attack', faction }))
    },
    choose: (position) => firstSealed(position, list) ?? chooseMove(position, 'normal'),
  }
}

/** Picks as `normal` does, and reads the board's figures afresh at each attack. */
export function unlistedMove(position: Position): Move {
  return position.phase === 'battle' ? boardMove(position) : chooseMove(position, 'normal')
}
