// boardgame.io with bgio-postgres, running our engine.
import { createRequire } from 'node:module'
import {
  boardView,
  deal,
  forcedMove,
  fullDeck,
  isLegal,
  legalMoves,
  play,
  resolveRules,
  resultOf,
  type Game,
  type Move,
} from '@nobunaga/engine'
import type { Game as Definition } from 'boardgame.io'
import { PostgresStore } from 'bgio-postgres'

// Its entry points are folders, which only `require` can load.
const require = createRequire(import.meta.url)
const { Server } = require('boardgame.io/server') as typeof import('boardgame.io/server')
const { INVALID_MOVE } = require('boardgame.io/core') as typeof import('boardgame.io/core')

const rules = resolveRules()
const toMove = ({ G }: { G: Game }): number => G.turn ?? 0

/** As on our server, forced moves go with the move before them. */
function playOn(game: Game, move: Move | undefined): Game {
  if (!move) return game
  const next = play(game, move).game
  return playOn(next, next.turn === null ? undefined : forcedMove(next))
}

const nobunaga: Definition<Game> = {
  name: 'nobunaga',
  disableUndo: true,
  deltaState: process.env.DELTA_STATE === 'on',
  setup: ({ ctx: { numPlayers: players }, random }) =>
    deal({
      players,
      rules,
      firstLeader: random.Die(players) - 1,
      deck: random.Shuffle([...fullDeck(rules.cards, players)]),
    }),
  moves: {
    play: {
      client: false,
      move: ({ G }, move: Move) => (isLegal(G, move) ? playOn(G, move) : INVALID_MOVE),
    },
  },
  turn: { maxMoves: 1, order: { first: toMove, next: toMove } },
  endIf: ({ G }) => (G.phase === 'finished' ? resultOf(G) : undefined),
  playerView: ({ G, playerID }) => {
    const seat = playerID === null ? null : Number(playerID)
    return { board: boardView(G, seat), legalMoves: seat === G.turn ? legalMoves(G) : [] }
  },
}

const db = new PostgresStore(process.env.DATABASE_URL as string, {
  logging: false,
  pool: { max: 10 },
})
// Its port goes straight to `listen`, which is the only way to keep it on loopback.
const port = { host: '127.0.0.1', port: Number(process.env.PORT) } as unknown as number
const server = Server({ games: [nobunaga], db: db as never, origins: false })
const { appServer } = await server.run({ port })
// Closing an idle connection could cross the request that reuses it.
appServer.keepAliveTimeout = 0
process.send?.('listening')
