import type { Move } from '@nobunaga/engine'
import type { View } from '@nobunaga/protocol'
import { refAutoReset, until } from '@vueuse/core'
import { computed, reactive, ref, watch } from 'vue'
import { useAction } from '../../base/api/action.ts'
import { api, refusedAs } from '../../base/api/client.ts'
import type { LiveGame } from '../../base/api/game.ts'
import { connection } from '../../base/api/socket.ts'
import { DOUBLE_TAP_MS } from '../../board/pace.ts'
import { t } from '../../base/words/i18n.ts'
import { useSettings } from '../../base/ui/settings.ts'

/** How long the push of a stored move may take before the view is fetched in its place. */
const PUSH_PATIENCE_MS = 400

export interface Mover {
  readonly busy: boolean
  readonly error: string | null
  /** `seen` is the view that the player chose from. The board changes only once it is stored. */
  play(move: Move, seen: View): Promise<void>
}

export function useMover(game: LiveGame): Mover {
  const settings = useSettings()
  const action = useAction()
  const unanswered = ref(false)
  // With one-tap moves, the second half of a double tap must not play the next position.
  const justChanged = refAutoReset(false, DOUBLE_TAP_MS)

  async function send(move: Move, { version, moveCount }: View): Promise<void> {
    unanswered.value = false
    try {
      const view = await api('POST /games/:id/moves', {
        params: game.params,
        body: { version, move },
        retry: true,
        minimal: connection.value === 'online',
      })
      if (view) return game.accept(view)
      const pushed = (): boolean => (game.view.value?.moveCount ?? 0) > moveCount
      if (!(await until(pushed).toBe(true, { timeout: PUSH_PATIENCE_MS }))) await game.reload()
    } catch (error) {
      unanswered.value = refusedAs(error, 'offline', 'unavailable')
      if (!unanswered.value) await game.reload()
      // The push may have shown the move as stored, although its reply was lost.
      else if (game.view.value?.version !== version) return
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
    error: computed(() => action.error && (unanswered.value ? t('game.unstored') : action.error)),
    play: (move: Move, seen: View) => action.run(() => send(move, seen)),
  })
}
