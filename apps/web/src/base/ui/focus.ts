import { useEventListener, useMutationObserver } from '@vueuse/core'

/** An element on the way from the focus to the page's root, and where it lay. */
interface Place {
  readonly element: HTMLElement
  readonly before: Element | null
}

function canHoldFocus(element: Element | null | undefined): element is HTMLElement {
  return (
    element instanceof HTMLElement &&
    element.getClientRects().length > 0 &&
    !element.closest(':disabled, [inert], [aria-hidden=true]')
  )
}

/** On a board its prompt. Elsewhere what has taken the place, or else what lay around it. */
function heirOf(trail: readonly Place[]): HTMLElement | undefined {
  const kept = trail.findIndex(({ element }) => canHoldFocus(element))
  const around = trail[kept]?.element
  const lost = trail[kept - 1]
  if (!around || !lost) return undefined
  const prompt = around.closest('[data-board]')?.querySelector('[data-prompt]')
  const next = lost.before ? lost.before.nextElementSibling : around.firstElementChild
  // A field would bring up a phone's keyboard.
  const successor = next?.matches('input, textarea, select') ? undefined : next
  return [prompt, successor, around].find(canHoldFocus)
}

function dialogOf(trail: readonly Place[]): HTMLElement | undefined {
  return trail.find(({ element }) => element.matches('dialog'))?.element
}

function give(heir: HTMLElement): void {
  if (heir.tabIndex < 0 && !heir.hasAttribute('tabindex')) {
    heir.tabIndex = -1
    heir.addEventListener('blur', () => heir.removeAttribute('tabindex'), { once: true })
  }
  heir.focus({ preventScroll: true })
}

/** Whenever the control that has the focus is removed, hidden or disabled, the focus stays nearby. */
export function useKeptFocus(): void {
  let trail: Place[] = []
  /** Where the focus was before each dialog. A browser returns it only if that button is left. */
  const openers = new WeakMap<HTMLElement, Place[]>()
  let pending: ReturnType<typeof setTimeout> | undefined

  function rescue(): void {
    pending = undefined
    const focused = trail[0]?.element
    const active = document.activeElement
    if (active !== document.body && active !== focused) return
    const dialog = dialogOf(trail)
    const opener = dialog?.hasAttribute('open') === false ? openers.get(dialog) : undefined
    const heir = heirOf(opener ?? trail)
    if (heir) give(heir)
  }

  /** It waits, so that a part which knows a better place for the focus comes first. */
  function check(): void {
    pending ??= setTimeout(rescue)
  }

  useEventListener('focusin', ({ target }) => {
    const last = trail
    trail = []
    for (let element = target as HTMLElement | null; element; element = element.parentElement)
      trail.push({ element, before: element.previousElementSibling })
    const dialog = dialogOf(trail)
    const left = dialogOf(last)
    const returning = left?.hasAttribute('open') === false
    if (dialog && dialog !== left && !returning) openers.set(dialog, last)
  })
  useEventListener('focusout', check)
  useMutationObserver(document.body, check, {
    subtree: true,
    childList: true,
    attributeFilter: ['disabled', 'hidden', 'inert', 'open'],
  })
}
