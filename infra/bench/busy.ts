import { setTimeout as sleep } from 'node:timers/promises'
import type { View } from '@nobunaga/protocol'
import { withPostgres, withSql } from './database.ts'
import { printTable, times } from './figures.ts'
import { playOut, signUp, startGame } from './load/api.ts'
import { Connection } from './load/connection.ts'
import { drive, seatTables, stockFor, TABLES } from './load/drive.ts'
import { anyOf, SEATS } from './load/sockets.ts'
import { startProduct } from './systems/product.ts'

const ANALYSES = 4
const BOT_GAMES = 20
const SECONDS = 20

/** People's moves at a gentle pace, alone and while bots and analyses want every core. */
export function busy(): Promise<void> {
  return withPostgres(async (fresh) => {
    const DATABASE_URL = await fresh()
    const product = await startProduct({ DATABASE_URL })
    const http = new Connection(product.ports[0] as number)
    const tables = await seatTables(product)
    const over = new AbortController()

    async function measure(Load: string): Promise<Record<string, string | number>> {
      await stockFor(tables, TABLES * SECONDS)
      const { median, p99, cpu, rate } = await drive(product, tables, SECONDS, 1000)
      return { Load, 'Median, ms': median, 'p99, ms': p99, 'Server’s cores': (cpu * rate) / 1000 }
    }
    try {
      await drive(product, tables, 3)
      const rows = [await measure('People alone')]

      const tokens = await times(SEATS, (n) => signUp(http, `Player ${n}`))
      const finished = await times(ANALYSES, () => startGame(http, tokens))
      for (const id of finished) await playOut(http, id, tokens)
      for (const id of finished) await http.send('GET', `/api/games/${id}/review`, tokens[0])
      const botGames = times(BOT_GAMES, () => playAgainstBots(http, over.signal))
      rows.push(
        await measure(`With ${ANALYSES} analyses and ${BOT_GAMES} games against strong bots`),
      )
      over.abort()
      await botGames

      printTable(`${TABLES} tables, one move a second each, for ${SECONDS} s`, rows)
      const [done] = await withSql(
        DATABASE_URL,
        (sql) => sql`select count(*) from events where data->>'cause' = 'bot'`,
      )
      console.log(`\nThe bots made ${done?.count} moves meanwhile.`)
    } finally {
      for (const line of [http, ...tables]) line.close()
      await product.stop()
    }
  })
}

async function playAgainstBots(http: Connection, over: AbortSignal): Promise<void> {
  const token = await signUp(http, 'Player')
  const table = { seats: 4, bots: ['strong', 'strong', 'strong'] }
  const { id } = await http.json<View>('POST', '/api/games', token, table)
  while (!over.aborted) {
    const { version, legalMoves } = await http.json<View>('GET', `/api/games/${id}`, token)
    if (legalMoves.length === 0) await sleep(1000)
    else
      await http.send('POST', `/api/games/${id}/moves`, token, { version, move: anyOf(legalMoves) })
  }
}
