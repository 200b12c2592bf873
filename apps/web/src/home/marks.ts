import type { ClaimList, UnreadChats } from '@nobunaga/protocol'
import { useFetched } from '../api/fetched.ts'
import { onChanged } from '../api/socket.ts'

/** What waits in a game, apart from a move. */
export interface Marks {
  readonly unread: number
  readonly claimed: boolean
}

export function useMarks(): (game: string) => Marks {
  const chats = useFetched<UnreadChats>(() => '/me/unread')
  const claims = useFetched<ClaimList>(() => '/me/claims')
  onChanged('chat', chats.refresh)
  onChanged('claims', claims.refresh)
  return (game) => ({
    unread: chats.value?.games.find(({ id }) => id === game)?.unread ?? 0,
    claimed: claims.value?.claims.some((claim) => claim.game === game) ?? false,
  })
}
