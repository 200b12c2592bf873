import type { Note } from '@nobunaga/protocol'
import { computed, onScopeDispose, reactive, ref, watch } from 'vue'
import { useAction } from '../api/action.ts'
import { api } from '../api/client.ts'

const PAUSE_MS = 800

export interface LiveNote {
  /** `undefined` until it has come. */
  text: string | undefined
  readonly saved: boolean
  readonly error: string | null
  /** Saves what has changed here, or else fetches what may have changed elsewhere. */
  sync(): Promise<void>
}

/** A private note that saves itself: after a pause in typing, and when the page is left. */
export function useNote(game: string): LiveNote {
  const path = `/games/${game}/note`
  const text = ref<string>()
  const stored = ref<string>()
  const saved = computed(() => text.value === stored.value)
  const action = useAction()

  async function exchange(): Promise<void> {
    if (saved.value) {
      const note = await api.get<Note>(path)
      if (saved.value) text.value = stored.value = note.text
    }
    while (!saved.value) {
      const how = { retry: true, keepalive: true }
      stored.value = (await api.put<Note>(path, { text: text.value }, how)).text
    }
  }

  const sync = (): Promise<void> => action.run(exchange)
  const save = (): void => void (saved.value || sync())

  watch(text, (_now, _before, onCleanup) => {
    const timer = setTimeout(save, PAUSE_MS)
    onCleanup(() => clearTimeout(timer))
  })
  document.addEventListener('visibilitychange', save)
  onScopeDispose(() => {
    document.removeEventListener('visibilitychange', save)
    save()
  })
  return reactive({ text, saved, error: computed(() => action.error), sync })
}
