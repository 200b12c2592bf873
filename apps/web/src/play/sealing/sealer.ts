import { hasCause } from '@nobunaga/engine'
import type { View } from '@nobunaga/protocol'
import { refAutoReset } from '@vueuse/core'
import { computed, reactive, ref, shallowRef, watch } from 'vue'
import { useAction } from '../../base/api/action.ts'
import { api, refusedAs } from '../../base/api/client.ts'
import type { LiveGame } from '../../base/api/game.ts'
import { useUnsent, type Seal } from '../../base/api/unsent.ts'
import { DOUBLE_TAP_MS } from '../../board/pace.ts'
import { t } from '../../base/words/i18n.ts'
import { announce } from '../../base/ui/announce.ts'
import { sound } from '../../base/ui/sound.ts'
import { listKey } from './list.ts'

export interface Sealer {
  readonly busy: boolean
  /** Other buttons have just come under the finger, and must not take a double tap's second half. */
  readonly justTapped: boolean
  readonly error: string | null
  /** Seals, or withdraws. `seen` is the view that the player chose from. False if that failed. */
  send(seal: Seal | undefined, seen: View): Promise<boolean>
  clear(): void
}

export function sealOf({ you, players, choices, standIn }: View): Seal | undefined {
  return players[you ?? -1]?.sealed && { moves: choices, standIn }
}

export function sealKey(seal: Seal | undefined): string {
  return seal ? `${listKey(seal.moves)} ${seal.standIn}` : ''
}

export function useSealer({ params, view, record, accept, reload }: LiveGame): Sealer {
  const action = useAction()
  const outbox = useUnsent()
  const justTapped = refAutoReset(false, DOUBLE_TAP_MS)
  const sent = shallowRef<{ seal: Seal | undefined; seen: View }>()
  const unanswered = ref(false)

  /** Whether a list, or the stand-in, has moved for the player since the view that they saw. */
  const played = computed(() => {
    const { you, moveCount } = sent.value?.seen ?? { moveCount: Infinity }
    const moves = record.value?.moves.slice(moveCount) ?? []
    return moves.some((move) => move.seat === you && hasCause(move, 'sealed', 'standIn'))
  })
  /** A push can show a seal as stored, or as played, although its reply was lost. */
  const arrived = computed(
    () =>
      played.value ||
      sealKey(view.value ? sealOf(view.value) : undefined) === sealKey(sent.value?.seal),
  )

  async function request(seal: Seal | undefined, seen: View): Promise<'stored' | 'kept'> {
    try {
      const reply = await (seal
        ? outbox.choose(seen, { seal })
        : api('DELETE /games/:id/choices', { params, retry: true }))
      if (reply === 'kept') return reply
      if (reply) accept(reply)
      return 'stored'
    } catch (error) {
      unanswered.value = refusedAs(error, 'offline', 'unavailable')
      if (!unanswered.value) await reload()
      throw error
    }
  }

  async function send(seal: Seal | undefined, seen: View): Promise<boolean> {
    if (action.busy) return false
    sent.value = { seal, seen }
    unanswered.value = false
    const outcome = await action.run(() => request(seal, seen))
    justTapped.value = true
    if (outcome === 'stored' && !played.value)
      announce(t(seal ? 'sealing.done' : 'sealing.withdrawn'))
    if (outcome === 'stored' && seal) sound('seal')
    // Whether a withdrawal came too late may show only with the next push.
    if (outcome && seal) clear()
    return !!outcome
  }

  function clear(): void {
    if (action.busy) return
    action.clear()
    unanswered.value = false
    sent.value = undefined
  }
  // A later seal, or a move by hand, shows that the player has gone on.
  watch(
    [
      () => view.value && sealKey(sealOf(view.value)),
      () =>
        record.value?.moves.findLastIndex(({ seat, cause }) => seat === view.value?.you && !cause),
    ],
    ([key, moved], [, before]) => (!!key || moved !== before) && clear(),
  )

  const error = computed(() => {
    const withdrawing = !sent.value?.seal
    if (withdrawing && played.value) return t('sealing.tooLate')
    if (arrived.value) return null
    // The action forgets its error once the server is back, but nothing has been sent again.
    return unanswered.value ? t('sealing.unwithdrawn') : action.error
  })

  return reactive({ busy: computed(() => action.busy), justTapped, error, send, clear })
}
