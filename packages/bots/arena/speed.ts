import { legalMoves, play, shuffled, resultOf, type Game } from '@nobunaga/engine'
import { winners } from '../src/compact/result.ts'
import { State } from '../src/compact/state.ts'
import { Random } from '../src/random.ts'
import { Playout } from '../src/search/playout.ts'
import { RandomPlayout } from './flat.ts'
import { cpuSeconds } from './statistics.ts'

/** Runs for a second of CPU time, after a third of one to warm up. */
function perSecond(playOut: () => unknown): number {
  function runFor(seconds: number): number {
    const start = cpuSeconds()
    let playouts = 0
    while (cpuSeconds() - start < seconds) for (let i = 0; i < 200; i++, playouts++) playOut()
    return playouts / (cpuSeconds() - start)
  }
  runFor(1 / 3)
  return Math.round(runFor(1))
}

/** Whole playouts a second from one position, each with its shuffle and its result. */
export function speed(start: Game): { engine: number; compact: number; fitted: number } {
  const random = new Random(1)
  function onEngine(): unknown {
    let game: Game = { ...start, deck: shuffled(start.deck, (bound) => random.below(bound)) }
    while (game.turn !== null) {
      const moves = legalMoves(game)
      game = play(game, moves[random.below(moves.length)]!).game
    }
    return resultOf(game)
  }
  function onCompact(Kind: typeof Playout): () => unknown {
    const root = new State(start)
    const state = new State(start)
    const playout = new Kind(state)
    return () => {
      state.copy(root)
      random.shuffle(state.deck)
      playout.finish()
      return winners(state)
    }
  }
  return {
    engine: perSecond(onEngine),
    compact: perSecond(onCompact(RandomPlayout)),
    fitted: perSecond(onCompact(Playout)),
  }
}
