import { bareMove, forcedMove, play as playOn, resultOf, sameMove } from '@nobunaga/engine'
import type { Game, Move, Position, RecordedMove } from '@nobunaga/engine'
import { members } from '../compact/pile.ts'
import { engineMove, legal, play } from '../compact/play.ts'
import { State } from '../compact/state.ts'
import { differences, type Traced } from './differences.ts'
import type { Contrast, Findings, JudgedMove, Line } from './findings.ts'
import { judge } from './judge.ts'
import { Trace } from './trace.ts'

/** Judges a position after the last market, at which `move` was played. */
export function judgeSolved(position: Position, move: Move): Findings {
  const judgement = judge(position)
  const best = judgement.moves[0]!
  const played = judgement.moves.find((judged) => sameMove(judged.move, move))!
  const changed = [...best.chances.keys()].filter(
    (seat) => best.chances[seat] !== played.chances[seat],
  )
  if (changed.length === 0) return judgement

  const line = bestLine(position, best.move)
  const instead = traced(position, best, line)
  const playedLine = bestLine(position, move)
  const real = traced(position, played, playedLine)
  const contrasts = changed.map((subject): Contrast => ({
    subject,
    instead: best.move,
    differences: differences(new State(position), subject, instead, real),
    line: line.result.winners.includes(subject) ? line : null,
    sequels: { instead: line.moves.map(bareMove), played: playedLine.moves.map(bareMove) },
  }))
  return { ...judgement, contrasts }
}

export function bestLine(position: Position, first: Move): Line {
  const moves: RecordedMove[] = []
  let game: Game = { ...position, deck: [] }
  while (game.turn !== null) {
    const move = moves.length === 0 ? first : judge(game).moves[0]!.move
    moves.push({ seat: game.turn, ...move, ...(forcedMove(game) && { cause: 'forced' }) })
    game = playOn(game, move).game
  }
  return { moves, result: resultOf(game) }
}

function traced(position: Position, judged: JudgedMove, { moves }: Line): Traced {
  const state = new State(position)
  const trace = new Trace()
  trace.games = 1
  for (const move of moves) {
    const made = members(legal(state)).find((one) => sameMove(engineMove(state, one), move))!
    trace.watch(state, made)
    play(state, made)
  }
  return { ...judged, trace }
}
