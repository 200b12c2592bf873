import { sameMove, type Move } from '@nobunaga/engine'
import { computed, nextTick, shallowRef, watch, type ComputedRef, type Ref } from 'vue'
import { useSettings } from '../base/ui/settings.ts'
import type { Step } from './steps.ts'

interface Offer {
  readonly step: Step
  readonly legalMoves: readonly Move[]
  readonly busy: boolean
}

interface Choice {
  readonly chosen: ComputedRef<Move | undefined>
  readonly choose: (move: Move, event: MouseEvent) => void
  readonly confirm: () => void
  readonly cancel: () => void
  readonly focusPrompt: () => void
}

/** Choose, then confirm. The focus follows, so that a keyboard never loses its place. */
export function useChoice(
  offer: Offer,
  board: Readonly<Ref<HTMLElement | null>>,
  play: (move: Move) => void,
): Choice {
  const settings = useSettings()
  const picked = shallowRef<Move>()
  const chosen = computed(() =>
    offer.legalMoves.find((move) => picked.value && sameMove(move, picked.value)),
  )
  watch(
    () => offer.step.number,
    () => (picked.value = undefined),
  )

  function focus(selector: string): void {
    board.value?.querySelector<HTMLElement>(selector)?.focus({ preventScroll: true })
  }

  const focusPrompt = (): void => focus('[data-prompt]')

  function choose(move: Move, event: MouseEvent): void {
    if (offer.busy) return
    picked.value = move
    // The second half of a double tap must not land on the next position's cards.
    if (settings.oneTap) return event.detail > 1 ? undefined : confirm()
    if (event.detail === 0) void nextTick(() => focus('[data-confirm]'))
  }

  function confirm(): void {
    if (!chosen.value || offer.busy) return
    focusPrompt()
    play(chosen.value)
  }

  function cancel(): void {
    if (offer.busy) return
    focus('[data-move][aria-pressed=true]')
    picked.value = undefined
  }

  return { chosen, choose, confirm, cancel, focusPrompt }
}
