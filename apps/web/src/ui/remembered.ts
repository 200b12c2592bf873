import { ref, watch, type Ref } from 'vue'

/**
 * A value that this browser keeps. `read` turns whatever was stored, or `undefined`, into a valid
 * one. Where storage is refused, the value lasts as long as the page.
 */
export function remembered<T>(name: string, read: (stored: unknown) => T): Ref<T> {
  const key = `nobunaga.${name}`
  const value = ref(read(load(key))) as Ref<T>
  watch(value, (next) => save(key, next), { deep: true, flush: 'sync' })
  return value
}

function load(key: string): unknown {
  try {
    return JSON.parse(localStorage.getItem(key) ?? '')
  } catch {
    return undefined
  }
}

function save(key: string, value: unknown): void {
  try {
    localStorage.setItem(key, JSON.stringify(value))
  } catch {
    // Storage is full or switched off.
  }
}
