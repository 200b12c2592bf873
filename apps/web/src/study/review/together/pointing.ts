import { legalMoves, moveKey, type Position } from '@nobunaga/engine'
import { useEventListener } from '@vueuse/core'
import { ref, watch, watchPostEffect, type Ref } from 'vue'
import { announce } from '../../../base/ui/announce.ts'
import { t, words } from '../../../base/words/i18n.ts'
import type { Room } from '../study/room.ts'
import type { Together } from './together.ts'

/** The board's own names for its parts, which are the same on a screen of any size. */
const KINDS = ['move', 'spot', 'seat'] as const
const PARTS = KINDS.map((kind) => `[data-board] [data-${kind}]`).join()

function nameOf({ dataset }: HTMLElement): string {
  const kind = KINDS.find((one) => dataset[one] !== undefined) ?? 'spot'
  return `${kind} ${dataset[kind]}`
}

/** A move, or else a part's label after those of what holds it: "Ben, Hand, Uesugi × 1". */
function labelOf(part: HTMLElement, position: Position): string {
  const move = legalMoves(position).find((one) => moveKey(one) === part.dataset.move)
  if (move) return words.moveLabel(move, position)
  const labels = [...document.querySelectorAll('[data-board] [aria-label]')]
    .filter((labelled) => labelled.contains(part))
    .map((labelled) => labelled.getAttribute('aria-label') ?? '')
  return words.listOf(labels, 'unit') || t('board.table')
}

/**
 * Rings what the leader points at, and says it to screen readers. A leader points with a tap, but a tap on a card that can be
 * taken tries it, unless the ref that is returned is set.
 */
export function usePointing(room: Room, together: Together): Ref<boolean> {
  const pointing = ref(false)
  const parts = (): HTMLElement[] => [...document.querySelectorAll<HTMLElement>(PARTS)]

  function point(event: Event): void {
    if (together.role !== 'leading' || !(event.target instanceof Element)) return
    const move = event.target.closest<HTMLElement>('[data-board] [data-move]')
    const part = move ?? event.target.closest<HTMLElement>(PARTS)
    if (!part || (move && !pointing.value)) return
    event.stopPropagation()
    event.preventDefault()
    together.point = together.point === nameOf(part) ? undefined : nameOf(part)
  }
  useEventListener('click', point, { capture: true })
  useEventListener('keydown', (event) => event.key === 'Enter' && pointing.value && point(event))

  watch(
    () => together.role,
    () => (pointing.value = false),
  )
  watchPostEffect((undo) => {
    // The board is drawn anew with these.
    void [room.study.step, room.look.side, room.look.tab]
    const pointed = together.point ? parts().filter((part) => nameOf(part) === together.point) : []
    const reached = pointing.value ? parts().filter(({ tabIndex }) => tabIndex < 0) : []
    for (const part of pointed) part.dataset.pointed = ''
    for (const part of reached) part.tabIndex = 0
    undo(() => {
      for (const part of pointed) delete part.dataset.pointed
      for (const part of reached) part.removeAttribute('tabindex')
    })
  })
  watch(
    () => together.point,
    () => {
      const part = parts().find((one) => nameOf(one) === together.point)
      if (!part) return
      part.scrollIntoView({ block: 'nearest' })
      const name = together.leader?.name ?? ''
      announce(t('together.points', { name, part: labelOf(part, room.study.step.position) }))
    },
    { flush: 'post' },
  )
  return pointing
}
