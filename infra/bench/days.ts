import { orderFor, positionOf, replay, type GameRecord, type Position } from '@nobunaga/engine'
import { chooseMove, suggestRanking } from '@nobunaga/bots'
import { offersRanking, type StandingOrder, type View } from '@nobunaga/protocol'
import { withPostgres } from './database.ts'
import { figure, median, printTable, quantile, times } from './figures.ts'
import { signUp } from './load/api.ts'
import { Connection } from './load/connection.ts'
import { startProduct } from './systems/product.ts'

const HABITS = ['By hand', 'Orders', 'Orders, attacks too'] as const
type Habit = (typeof HABITS)[number]

/** How long games take when each player looks in once a day, through the real API. */
export function days([games = '40']: readonly string[]): Promise<void> {
  return withPostgres(async (fresh) => {
    const product = await startProduct({ DATABASE_URL: await fresh() })
    const http = new Connection(product.ports[0] as number)
    try {
      const rows = []
      for (const players of [2, 3, 4, 5]) {
        const tokens = await times(players, (n) => signUp(http, `Player ${n}`))
        const row: Record<string, string | number> = { Players: players }
        for (const habit of HABITS) {
          const lengths: number[] = []
          while (lengths.length < Number(games))
            lengths.push(await playOverDays(http, tokens, habit))
          row[habit] =
            `${median(lengths).toFixed(1)} (${figure(Math.ceil(quantile(lengths, 0.9)))})`
        }
        rows.push(row)
      }
      printTable(`Days to the end: the median of ${games} games (nine in ten end within)`, rows)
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
  habit: Habit,
): Promise<number> {
  const { id, invite } = await http.json<View>('POST', '/api/games', tokens[0], {
    seats: tokens.length,
  })
  const path = `/api/games/${id}`
  for (const token of tokens.slice(1)) await http.send('POST', `${path}/join`, token, { invite })

  for (let day = 0; ; day++) {
    const visits = tokens
      .map((token) => ({ token, at: day + Math.random() }))
      .sort((a, b) => a.at - b.at)
    for (const { token, at } of visits) if (await visit(http, path, token, habit)) return at
  }
}

/** A player accepts each ranking that the app offers, and makes each move it asks for. */
async function visit(
  http: Connection,
  path: string,
  token: string,
  habit: Habit,
): Promise<boolean> {
  const get = <T>(part: string): Promise<T> => http.json<T>('GET', path + part, token)
  const position = async (): Promise<Position> => {
    const last = replay(await get<GameRecord>('/record')).steps.at(-1)
    if (!last) throw new Error('The record does not replay')
    return positionOf(last.game)
  }

  for (let offeredIn = ''; ;) {
    const view = await get<View>('')
    if (view.status === 'finished') return true
    const { version, board, you } = view
    const phase = `${board?.phase} ${board?.campaign}`
    if (
      habit !== 'By hand' &&
      phase !== offeredIn &&
      offersRanking(view, await get<StandingOrder>('/orders'))
    ) {
      offeredIn = phase
      const now = await position()
      const { wishes, attacks } = suggestRanking(now, you as number)
      const order = orderFor(now, { wishes, attacks: habit === 'Orders' ? [] : attacks })
      await http.send('PUT', `${path}/orders`, token, { ...order, version })
    } else if (view.legalMoves.length > 0) {
      await http.send('POST', `${path}/moves`, token, {
        version,
        move: chooseMove(await position(), 'easy'),
      })
    } else return false
  }
}
