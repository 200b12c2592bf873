import { chooseMove } from '@nobunaga/bots'
import { positionOf, rankedTargets, replay, shuffled } from '@nobunaga/engine'
import type { GameRecord, Move, Position } from '@nobunaga/engine'
import { PACES, type Pace, type View } from '@nobunaga/protocol'
import { withPostgres } from './database.ts'
import { figure, median, printTable, quantile, times } from './figures.ts'
import { signUp } from './load/api.ts'
import { Connection } from './load/connection.ts'
import { startProduct } from './systems/product.ts'

interface Game {
  readonly days: number
  readonly visits: number
  /** The visits that held a decision. */
  readonly decided: number
}

/** How long games take when each player looks in once a day, through the real API. */
export function days([count = '41']: readonly string[]): Promise<void> {
  return withPostgres(async (fresh) => {
    const product = await startProduct({ DATABASE_URL: await fresh() })
    const http = new Connection(product.ports[0] as number)
    try {
      const rows = []
      for (const players of [2, 3, 4, 5]) {
        const tokens = await times(players, (n) => signUp(http, `Player ${n}`))
        const row: Record<string, string | number> = { Players: players }
        for (const pace of PACES) {
          const games: Game[] = []
          while (games.length < Number(count)) games.push(await playOverDays(http, tokens, pace))
          const lengths = games.map(({ days }) => days)
          const sum = (of: keyof Game): number => games.reduce((sum, game) => sum + game[of], 0)
          row[pace] = `${median(lengths).toFixed(1)} (${figure(Math.ceil(quantile(lengths, 0.9)))})`
          row[`${pace}: visits with a decision`] =
            `${Math.round((100 * sum('decided')) / sum('visits'))}%`
        }
        rows.push(row)
      }
      printTable(`Days to the end: the median of ${count} games (nine in ten end within)`, rows)
    } finally {
      http.close()
      await product.stop()
    }
  })
}

/** The game starts at time 0. Each player's visit falls at a new random time of each day. */
async function playOverDays(
  http: Connection,
  tokens: readonly string[],
  pace: Pace,
): Promise<Game> {
  const table = { seats: tokens.length, pace }
  const { id, invite } = await http.json<View>('POST', '/api/games', tokens[0], table)
  const path = `/api/games/${id}`
  for (const token of tokens.slice(1)) await http.send('POST', `${path}/join`, token, { invite })
  let visits = 0
  let decided = 0
  for (let day = 0; ; day++) {
    const today = tokens.map((token) => ({ token, at: day + Math.random() }))
    for (const { token, at } of today.sort((a, b) => a.at - b.at)) {
      const before = await http.json<View>('GET', path, token)
      const after = await visit(http, path, token, before)
      visits++
      if (after.version > before.version) decided++
      if (after.status === 'finished') return { days: at, visits, decided }
    }
  }
}

/** A player makes each move that is theirs and, in rounds, seals one list a round. */
async function visit(http: Connection, path: string, token: string, view: View): Promise<View> {
  const { version, legalMoves, waitingFor, you } = view
  let next: View
  if (legalMoves.length > 0) {
    const move = chooseMove(await positionAt(http, path, token), 'easy')
    next = await http.json<View>('POST', `${path}/moves`, token, { version, move })
  } else if (you !== null && waitingFor?.includes(you)) {
    const moves =
      view.board?.phase === 'battle'
        ? battleList(await positionAt(http, path, token), you)
        : shuffled(view.candidates, (bound) => Math.floor(Math.random() * bound))
    next = await http.json<View>('PUT', `${path}/choices`, token, { version, moves })
  } else return view
  return visit(http, path, token, next)
}

function battleList(position: Position, seat: number): Move[] {
  return rankedTargets(position, seat).map((faction) => ({ type: 'attack', faction }))
}

async function positionAt(http: Connection, path: string, token: string): Promise<Position> {
  const last = replay(await http.json<GameRecord>('GET', `${path}/record`, token)).steps.at(-1)
  if (!last) throw new Error('The record does not replay')
  return positionOf(last.game)
}
