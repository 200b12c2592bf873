import { refAutoReset } from '@vueuse/core'
import { watch, type Ref } from 'vue'

/** Longer than a double click, and than it takes to notice a change. */
const SHIFT_MS = 600

/** True just after `shown` has changed, when a press was aimed at what was there before. */
export function useShifting(shown: () => string | number): Readonly<Ref<boolean>> {
  const shifting = refAutoReset(false, SHIFT_MS)
  watch(shown, () => (shifting.value = true))
  return shifting
}
