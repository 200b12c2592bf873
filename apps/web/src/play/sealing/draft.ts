import { useSessionStorage } from '@vueuse/core'
import { shallowRef, watch, type Ref } from 'vue'
import type { List } from './list.ts'

interface Kept {
  readonly occasion: string
  readonly moves: List
}

/**
 * A list in the making. It lasts as long as its `occasion` stays the same, also through a reload:
 * a phone drops a page whose player looks at a chat app.
 */
export function useDraft(key: string, occasion: () => string): Ref<List | undefined> {
  const kept = useSessionStorage<Kept | null>(`nobunaga.draft.${key}`, null, {
    serializer: { read: (text) => JSON.parse(text) as Kept, write: JSON.stringify },
    flush: 'sync',
    onError: () => undefined,
  })
  const draft = shallowRef(kept.value?.occasion === occasion() ? kept.value.moves : undefined)
  watch(occasion, () => (draft.value = undefined))
  watch(draft, (moves) => (kept.value = moves?.length ? { occasion: occasion(), moves } : null), {
    immediate: true,
  })
  return draft
}
