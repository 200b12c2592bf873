import type { Move } from '@nobunaga/engine'
import type { View } from '@nobunaga/protocol'
import { watch } from 'vue'
import { useAction, type Action } from '../api/action.ts'
import { api, refusedAs } from '../api/client.ts'
import type { LiveGame } from '../api/game.ts'

export interface Mover {
  readonly action: Action
  /** `seen` is the view that the player chose from. The board changes only once it is stored. */
  readonly play: (move: Move, seen: View) => Promise<void>
}

export function useMover(game: LiveGame): Mover {
  const action = useAction()
  let unanswered = false

  async function send(move: Move, { version }: View): Promise<void> {
    unanswered = false
    try {
      game.accept(await api.post<View>(`${game.path}/moves`, { version, move }, { retry: true }))
    } catch (error) {
      unanswered = refusedAs(error, 'offline', 'unavailable')
      if (!unanswered) await game.reload()
      throw error
    }
  }

  // A move that went unanswered may have been stored all the same. The game will then say so.
  watch(
    () => game.view.value?.moveCount,
    () => unanswered && action.clear(),
  )

  return { action, play: (move, seen) => action.run(() => send(move, seen)) }
}
