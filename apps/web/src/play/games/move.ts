import type { Move } from '@nobunaga/engine'
import type { View } from '@nobunaga/protocol'
import { refAutoReset, until } from '@vueuse/core'
import { computed, reactive, watch } from 'vue'
import { useAction } from '../../base/api/action.ts'
import type { LiveGame } from '../../base/api/game.ts'
import { connection } from '../../base/api/socket.ts'
import { useUnsent, type Unsent } from '../../base/api/unsent.ts'
import { DOUBLE_TAP_MS } from '../../board/pace.ts'
import { useSettings } from '../../base/ui/settings.ts'

/** How long the push of a stored move may take before the view is fetched in its place. */
const PUSH_PATIENCE_MS = 400

export interface Mover {
  readonly busy: boolean
  readonly error: string | null
  /** The move that was chosen in this position, and waits on this device. */
  readonly unsent: Unsent | undefined
  /** `seen` is the view that the player chose from. The board changes only once it is stored. */
  play(move: Move, seen: View): Promise<void>
}

export function useMover(game: LiveGame): Mover {
  const settings = useSettings()
  const action = useAction()
  const outbox = useUnsent()
  // With one-tap moves, the second half of a double tap must not play the next position.
  const justChanged = refAutoReset(false, DOUBLE_TAP_MS)

  async function send(move: Move, seen: View): Promise<void> {
    try {
      const view = await outbox.choose(seen, { move }, { minimal: connection.value === 'online' })
      if (view === 'kept') return
      if (view) return game.accept(view)
      const pushed = (): boolean => (game.view.value?.moveCount ?? 0) > seen.moveCount
      if (!(await until(pushed).toBe(true, { timeout: PUSH_PATIENCE_MS }))) await game.reload()
    } catch (error) {
      await game.reload()
      throw error
    }
  }

  watch(
    () => game.view.value?.moveCount,
    () => {
      action.clear()
      justChanged.value = settings.oneTap
    },
    { flush: 'sync' },
  )

  return reactive({
    busy: computed(() => action.busy || justChanged.value),
    error: computed(() => action.error),
    unsent: computed(() => {
      const unsent = outbox.of(game.params.id)
      const fits = unsent?.choice.move && unsent.seen.moveCount === game.view.value?.moveCount
      return fits ? unsent : undefined
    }),
    play: (move: Move, seen: View) => action.run(() => send(move, seen)),
  })
}
