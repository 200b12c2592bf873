import { ref } from 'vue'

const KEPT = 6
let last = 0

export const announcements = ref<{ id: number; text: string }[]>([])

/** Says something to screen readers, after whatever they are saying now. */
export function announce(text: string): void {
  if (text) announcements.value = [...announcements.value, { id: ++last, text }].slice(-KEPT)
}
