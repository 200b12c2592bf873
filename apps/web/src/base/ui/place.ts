import { useEventListener } from '@vueuse/core'
import { onMounted, onScopeDispose, type Ref } from 'vue'
import { useRouter } from 'vue-router'

/** With these the reader chooses a place of their own. */
const INPUTS = ['wheel', 'pointerdown', 'keydown']

/** What lies in the page's entry of the browser's history. Back and a reload return to it. */
export function readEntry(name: string): unknown {
  return (history.state as Record<string, unknown> | null)?.[name]
}

export function writeEntry(name: string, value: unknown): void {
  history.replaceState({ ...history.state, [name]: value }, '')
}

/** Notes something of the page whenever it is left. Returns the note of the last time, if any. */
export function keepPlace<T>(name: string, read: () => T): T | undefined {
  const router = useRouter()
  function note(): void {
    // After Back, the entry is the other page's already.
    if (readEntry('current') === router.currentRoute.value.fullPath) writeEntry(name, read())
  }
  onScopeDispose(router.beforeEach(note))
  useEventListener('beforeunload', note)
  return readEntry(name) as T | undefined
}

/** Scrolls to `top` as soon as enough has loaded. Returns a function that gives up. */
export function scrollBack(box: Element, top: number): () => void {
  const resizes = new ResizeObserver(attempt)
  const changes = new MutationObserver(attempt)
  function attempt(): void {
    box.scrollTo({ top, behavior: 'instant' })
    if (box.scrollTop >= top - 1) stop()
  }
  function stop(): void {
    resizes.disconnect()
    changes.disconnect()
    for (const input of INPUTS) box.removeEventListener(input, stop)
  }
  resizes.observe(box)
  changes.observe(box, { childList: true, subtree: true })
  for (const input of INPUTS) box.addEventListener(input, stop, { passive: true })
  attempt()
  return stop
}

/** For a part that scrolls by itself, which the router knows nothing of. Returns the same. */
export function keepScroll(name: string, box: Readonly<Ref<HTMLElement | null>>): () => void {
  // A part that is hidden does not say how far it was scrolled.
  let top: number = keepPlace(name, () => top) ?? 0
  let stop: (() => void) | undefined
  useEventListener(box, 'scroll', () => (top = box.value?.scrollTop ?? 0), { passive: true })
  onMounted(() => {
    if (box.value) stop = scrollBack(box.value, top)
  })
  const giveUp = (): void => stop?.()
  onScopeDispose(giveUp)
  return giveUp
}
