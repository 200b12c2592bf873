import { type Move, type Position } from '@nobunaga/engine'
import { engineMove } from '../src/compact/play.ts'
import { State } from '../src/compact/state.ts'
import { chooseMove } from '../src/index.ts'
import { bestMove } from '../src/search/best-move.ts'
import { Playout } from '../src/search/playout.ts'
import { TUNING } from '../src/search/tree.ts'
import { battleLister, unlistedMove } from './battle-list.ts'
import { boardMove } from './board.ts'
import { flatMove, helping, outdoing, RandomPlayout } from './flat.ts'
import type { Player } from './game.ts'
import { sealer } from './sealer.ts'

const plain = (choose: (position: Position) => Move) => (): Player => ({ choose })

function withoutSearch(position: Position, Kind: typeof Playout): Move {
  const state = new State(position)
  return engineMove(state, new Kind(state).favourite())
}

const PLAYERS: Record<string, (amount?: number) => Player> = {
  random: plain((position) => withoutSearch(position, RandomPlayout)),
  baseline: plain((position) => flatMove(position, 200, RandomPlayout)),
  easy: plain((position) => chooseMove(position, 'easy')),
  normal: plain((position) => chooseMove(position, 'normal')),
  strong: plain((position) => chooseMove(position, 'strong')),
  sealed: sealer,
  listed: battleLister,
  unlisted: plain(unlistedMove),
  board: plain(boardMove),
  instinct: plain((position) => withoutSearch(position, Playout)),
  flat: (playouts = 200) => ({ choose: (position) => flatMove(position, playouts, Playout) }),
  helper: (playouts = 30) => ({
    choose: (position) => flatMove(position, playouts, Playout, helping),
  }),
  rival: (playouts = 30) => ({
    choose: (position) => flatMove(position, playouts, Playout, outdoing),
  }),
  tree: (work = 50_000) => ({ choose: (position) => bestMove(position, work) }),
  'random-tree': (work = 50_000) => ({
    choose: (position) => bestMove(position, work, { ...TUNING, Playout: RandomPlayout }),
  }),
}

export const PLAYER_NAMES = Object.keys(PLAYERS)

/** Makes a fresh player for each game. `tree:100000` gives a search its work, `flat:50` its playouts. */
export function playerNamed(name: string): () => Player {
  const [kind = '', amount] = name.split(':')
  if (!PLAYER_NAMES.includes(kind) || (amount !== undefined && !/^[1-9]\d*$/.test(amount)))
    throw new RangeError(`There is no player "${name}". Choose from: ${PLAYER_NAMES.join(', ')}`)
  return () => PLAYERS[kind]!(amount === undefined ? undefined : Number(amount))
}
