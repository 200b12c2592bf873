import { watch, type Ref } from 'vue'
import { prefersStillness } from '../pace.ts'

const TIMING = { duration: 450, easing: 'ease-in-out' }

/** When `cause` changes, a list and its rows slide from where they lay to where they now lie. */
export function useSlide(list: Readonly<Ref<HTMLElement | null>>, cause: () => unknown): void {
  watch(cause, async () => {
    if (!list.value || prefersStillness.value) return
    const elements = [list.value, ...list.value.querySelectorAll('li')]
    const before = new Map(elements.map((element) => [element, element.offsetTop]))
    // Parts that are loaded on demand come after Vue's own tick, and before the frame.
    await new Promise(requestAnimationFrame)
    const shifts = [...before].map(([element, top]) => ({ element, by: top - element.offsetTop }))
    for (const { element, by } of shifts)
      if (by !== 0) element.animate({ translate: [`0 ${by}px`, '0 0'] }, TIMING)
  })
}
