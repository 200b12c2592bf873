import type { View } from '@nobunaga/protocol'
import { watchThrottled } from '@vueuse/core'
import { api } from '../../base/api/client.ts'
import { keepGame, keptGame, type KeptGame } from '../../base/api/kept-game.ts'
import { keep, replyName } from '../../base/api/kept.ts'
import { useSession } from '../../base/api/session.ts'
import { connection } from '../../base/api/socket.ts'
import { useWaiting } from '../../base/api/waiting.ts'
import { isRunning } from '../../play/games/seats.ts'
import { FIRST_PAGE } from '../../play/lists/games.ts'

/** A live game changes the list with every move. */
const PAUSE_MS = 10_000

/** Keeps the first page of my games, and each that is running, whichever page is open. */
export function fetchAhead(): void {
  const session = useSession()
  const waiting = useWaiting()

  async function fetchAll(): Promise<void> {
    if (connection.value !== 'online' || !session.user) return
    // What fails is fetched again with the next change or connection.
    await fetchGames(session.user.id).catch(() => undefined)
  }

  watchThrottled([connection, () => session.user?.id, () => waiting.turns], fetchAll, {
    throttle: PAUSE_MS,
    immediate: true,
  })
}

async function fetchGames(user: string): Promise<void> {
  const page = await api('GET /me/games', FIRST_PAGE)
  keep(user, replyName('GET /me/games', FIRST_PAGE), [page])
  for (const view of page.games.filter(isRunning)) {
    const before = keptGame(user, view.id)?.value
    const rest = before?.view.moveCount === view.moveCount ? before : await fetchMoves(view)
    keepGame(user, { ...rest, view })
  }
}

async function fetchMoves({ id, moveCount }: View): Promise<Omit<KeptGame, 'view'>> {
  const params = { id }
  const [{ deck, moves }, seen] = await Promise.all([
    api('GET /games/:id/record', { params }),
    api('GET /games/:id/seen', { params }),
  ])
  return { log: { deck, moves: moves.slice(0, moveCount) }, seen: seen.moveCount }
}
