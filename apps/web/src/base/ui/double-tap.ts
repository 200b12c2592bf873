import { useEventListener } from '@vueuse/core'

/**
 * Where the first half of a double tap has brought something else under the finger, such as a
 * dialog or the next page, its second half presses nothing. Only what is marked `data-quick` is
 * meant to be tapped in a quick run.
 */
export function useDoubleTapGuard(): void {
  let first: { pressed: Element; x: number; y: number; quick: boolean } | undefined
  function guard(event: MouseEvent): void {
    const { detail, clientX: x, clientY: y } = event
    const target = event.target as Element
    const pressed = target.closest('a, button, label') ?? target
    const quick = pressed.hasAttribute('data-quick')
    if (detail === 1) first = { pressed, x, y, quick }
    if (quick && first?.quick) return
    if (detail < 2 || !first || first.pressed.contains(document.elementFromPoint(first.x, first.y)))
      return
    event.preventDefault()
    event.stopPropagation()
  }
  useEventListener(document, 'click', guard, { capture: true })
}
