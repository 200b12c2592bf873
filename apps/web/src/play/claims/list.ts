import type { RouteReply, View } from '@nobunaga/protocol'
import { watch } from 'vue'
import { useFetched, type Fetched } from '../../base/api/fetched.ts'
import type { LiveGame } from '../../base/api/game.ts'
import { useSession } from '../../base/api/session.ts'

export type ClaimList = Fetched<RouteReply<'GET /games/:id/claims'>>

/** A page fetches a table's claims once, so that its notices never tell of two states of a key. */
export function useClaimList(
  game: LiveGame,
  view: () => View,
  shown: () => boolean = () => true,
): ClaimList {
  const session = useSession()
  const list = useFetched(
    'GET /games/:id/claims',
    { params: game.params },
    { enabled: () => session.user && shown(), aside: true },
  )
  // Claims end with the game.
  watch(() => view().status, list.refresh)
  // What a key waits for changes with the game.
  watch(
    () => view().version,
    () => list.value?.claims.some(({ waitsFor }) => waitsFor) && list.refresh(),
  )
  return list
}
