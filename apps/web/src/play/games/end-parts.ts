import type { View } from '@nobunaga/protocol'
import { whenever } from '@vueuse/core'
import { lazyPart } from '../../base/words/lazy-part.ts'
import { PasskeyOffer } from '../../people/accounts/passkeys/offer.ts'

export const RematchButton = lazyPart(() => import('./RematchButton.vue'), [])
export const ResultMarks = lazyPart(() => import('../lists/ResultMarks.vue'), ['ratings'])
export const RungEnd = lazyPart(() => import('./RungEnd.vue'), ['ladder'])
export const ShareResult = lazyPart(() => import('./ShareResult.vue'), ['ending'])

export function playedWithPeople({ you, imported, players }: View): boolean {
  return you !== null && !imported && players.some(({ bot, yours }) => !bot && !yours)
}

/** Loads what follows the verdict ahead of it, so that nothing comes late and stalls or shifts it. */
export function useEndPreloaded(view: () => View): void {
  function isNear(): boolean {
    const { board, result } = view()
    return !!result || (board?.phase === 'battle' && board.campaign === 2)
  }

  function preload(): void {
    const parts = [
      view().rung ? RungEnd : RematchButton,
      ShareResult,
      ResultMarks,
      ...(playedWithPeople(view()) ? [PasskeyOffer] : []),
    ]
    // One that fails is asked for again when it is shown.
    void Promise.allSettled(parts.map((part) => part.preload()))
  }

  whenever(isNear, preload, { immediate: true })
}
