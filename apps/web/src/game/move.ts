import type { Move } from '@nobunaga/engine'
import type { View } from '@nobunaga/protocol'
import { computed, reactive, ref, watch } from 'vue'
import { useAction } from '../api/action.ts'
import { api, refusedAs } from '../api/client.ts'
import type { LiveGame } from '../api/game.ts'
import { connection } from '../api/socket.ts'
import { t } from '../locales/i18n.ts'
import { useSettings } from '../ui/settings.ts'

/** With one-tap moves, the second half of a double tap must not play the next position. */
const DOUBLE_TAP_MS = 400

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
  const justChanged = ref(false)

  async function send(move: Move, { version, moveCount }: View): Promise<void> {
    unanswered.value = false
    try {
      const how = { retry: true, minimal: connection.value === 'online' }
      const view = await api.post<View | undefined>(`${game.path}/moves`, { version, move }, how)
      if (view) game.accept(view)
      else await game.reach(moveCount + 1)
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
    (_count, _before, onCleanup) => {
      action.clear()
      justChanged.value = settings.oneTap
      const timer = setTimeout(() => (justChanged.value = false), DOUBLE_TAP_MS)
      onCleanup(() => clearTimeout(timer))
    },
    { flush: 'sync' },
  )

  return reactive({
    busy: computed(() => action.busy || justChanged.value),
    error: computed(() => action.error && (unanswered.value ? t('game.unstored') : action.error)),
    play: (move: Move, seen: View) => action.run(() => send(move, seen)),
  })
}
