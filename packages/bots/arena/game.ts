import { deal, forcedMove, makeRecord, play, positionOf, resultOf } from '@nobunaga/engine'
import type { GameRecord, Move, Position, RecordedMove, Result, Setup } from '@nobunaga/engine'
import { GENERALS } from '../src/sample.ts'

/** It is shown every position of one game, so that it can seal out of turn. */
export interface Player {
  choose(position: Position): Move
  watch?(position: Position, seat: number): void
}

export interface Played {
  readonly record: GameRecord
  readonly result: Result
}

/** The engine is the referee, and no player sees the deck. */
export function playGame(setup: Setup, players: readonly Player[]): Played {
  const moves: RecordedMove[] = []
  let game = deal(setup)
  while (game.turn !== null) {
    const position = positionOf(game)
    players.forEach((player, seat) => player.watch?.(position, seat))
    const forced = forcedMove(position)
    const move = forced ?? players[game.turn]!.choose(position)
    moves.push({ seat: game.turn, ...move, ...(forced && { cause: 'forced' }) })
    game = play(game, move).game
  }
  const record = makeRecord(setup, GENERALS.slice(0, setup.players), moves)
  return { record, result: resultOf(game) }
}

/** The seats take the kinds of player in turn, beginning with the one that `shift` names. */
export function mixedGame(setup: Setup, kinds: readonly (() => Player)[], shift: number): Played {
  const seats = [...Array(setup.players).keys()]
  return playGame(
    setup,
    seats.map((seat) => kinds[(seat + shift) % kinds.length]!()),
  )
}
