import { createEventHook, pausableFilter, useStorage } from '@vueuse/core'
import type { Ref } from 'vue'
import { PREFIX, stored } from './storage.ts'

const wiped = createEventHook()

/**
 * A value that this browser keeps. `read` turns whatever was stored, or `undefined`, into a valid
 * one. Where storage is refused, the value lasts as long as the page. A `shared` one follows
 * what other tabs write. It goes when its account leaves, unless storage.ts lists it.
 */
export function remembered<T>(
  name: string,
  read: (stored: unknown) => T,
  { shared = false } = {},
): Ref<T> {
  const writing = pausableFilter()
  const value = useStorage<T>(PREFIX + name, read(undefined), undefined, {
    serializer: { read: (text) => read(JSON.parse(text)), write: JSON.stringify },
    flush: 'sync',
    eventFilter: writing.eventFilter,
    writeDefaults: false,
    listenToStorageChanges: shared,
    onError: () => undefined,
  })
  wiped.on(() => {
    writing.pause()
    value.value = read(stored(name))
    writing.resume()
  })
  return value
}

/** After a wipe, by this tab or another, no value may live on in memory. */
export function readAllAgain(): void {
  void wiped.trigger()
}
