import type { View } from '@nobunaga/protocol'
import { useDocumentVisibility, useEventListener, whenever } from '@vueuse/core'
import { watch } from 'vue'
import { allowSound, sound } from '../../base/ui/sound.ts'
import type { Screen } from './screen.ts'

/** Marks each card that is taken, and the viewer's turn. An attack and the end have their own. */
export function useTableSounds(view: () => View, screen: Screen): void {
  const visibility = useDocumentVisibility()
  useEventListener('click', allowSound)

  watch(
    () => screen.at,
    (now, before) => {
      const taken = now === before + 1 && screen.step?.move?.type !== 'attack'
      if (taken && screen.mode !== 'past' && visibility.value === 'visible') sound('card')
    },
  )

  function isAwaited(): boolean {
    const { you, waitingFor, legalMoves } = view()
    return waitingFor ? waitingFor.includes(you ?? -1) : legalMoves.length > 0
  }
  /** The turn must not be heard before the moves that lead to it are seen. */
  const isShown = (): boolean =>
    visibility.value === 'hidden' || screen.steps.length > view().moveCount
  whenever(
    () => isAwaited() && isShown(),
    () => sound('turn'),
  )
}
