import { useStorage } from '@vueuse/core'
import type { Ref } from 'vue'

/**
 * A value that this browser keeps. `read` turns whatever was stored, or `undefined`, into a valid
 * one. Where storage is refused, the value lasts as long as the page. A `shared` one follows
 * what other tabs write.
 */
export function remembered<T>(
  name: string,
  read: (stored: unknown) => T,
  { shared = false } = {},
): Ref<T> {
  return useStorage<T>(`nobunaga.${name}`, read(undefined), undefined, {
    serializer: { read: (text) => read(JSON.parse(text)), write: JSON.stringify },
    flush: 'sync',
    writeDefaults: false,
    listenToStorageChanges: shared,
    onError: () => undefined,
  })
}
