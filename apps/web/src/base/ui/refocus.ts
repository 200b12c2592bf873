import { nextTick } from 'vue'

/** If a change has taken away the control that had the focus, gives it to the first one `within`. */
export async function refocus(within: HTMLElement | null): Promise<void> {
  await nextTick()
  if (document.activeElement === document.body)
    within?.querySelector<HTMLElement>('a, button')?.focus({ preventScroll: true })
}
