import type { SignedIn, View } from '@nobunaga/protocol'
import type { Connection } from './connection.ts'
import { anyOf } from './sockets.ts'

export async function signUp(http: Connection, name: string): Promise<string> {
  return (await http.json<SignedIn>('POST', '/api/users', undefined, { name })).token
}

/** By default under the day's clock that the app proposes. */
export async function startGame(
  http: Connection,
  [host, ...guests]: readonly string[],
  options: Partial<Pick<View, 'moveSeconds' | 'pace'>> = {},
): Promise<string> {
  const table = { seats: guests.length + 1, moveSeconds: 86_400, ...options }
  const { id, invite } = await http.json<View>('POST', '/api/games', host, table)
  for (const guest of guests) await http.send('POST', `/api/games/${id}/join`, guest, { invite })
  return id
}

/** Makes random moves until the game ends, or has come so far. */
export async function playOut(
  http: Connection,
  id: string,
  tokens: readonly string[],
  until = Infinity,
): Promise<void> {
  const path = `/api/games/${id}`
  const views = await Promise.all(tokens.map((token) => http.json<View>('GET', path, token)))
  for (let { turn, moveCount } = views[0] as View; turn !== null && moveCount < until;) {
    const token = tokens[views.findIndex((view) => view.you === turn)]
    const { version, legalMoves } = await http.json<View>('GET', path, token)
    ;({ turn, moveCount } = await http.json<View>('POST', `${path}/moves`, token, {
      version,
      move: anyOf(legalMoves),
    }))
  }
}
