import { LIMITS } from '@nobunaga/protocol'
import { computed, reactive, watch } from 'vue'
import { errorText } from '../../base/api/action.ts'
import { refusedAs } from '../../base/api/client.ts'
import { useFetched } from '../../base/api/fetched.ts'
import { t } from '../../base/words/i18n.ts'
import { useNoteSaver } from './note-saver.ts'

export interface LiveNote {
  /** `undefined` until it has come. */
  text: string | undefined
  readonly maxLength: number
  readonly state: 'saving' | 'saved' | 'joined'
  readonly error: string | null
  retry(): unknown
}

/** A private note that saves itself. No fetch touches what is typed and not yet stored. */
export function useNote(id: string): LiveNote {
  const saver = useNoteSaver()
  const stored = useFetched(
    'GET /games/:id/note',
    { params: { id } },
    { versionOf: (note) => note.revision },
  )
  const draft = computed(() => saver.draftOf(id))
  watch(
    () => saver.stored.get(id),
    (note) => note && stored.set(note),
    { flush: 'sync' },
  )
  saver.joined.delete(id)

  const maxLength = computed(() => stored.value?.maxLength ?? LIMITS.noteLength)
  const error = computed(() => {
    const failure = saver.failures.get(id)
    if (!draft.value) return stored.error
    if (!failure) return null
    const over = [...draft.value.text].length - maxLength.value
    if (over > 0) return t('chat.note.tooLong', { n: over })
    return refusedAs(failure, 'offline', 'unavailable') ? t('chat.note.kept') : errorText(failure)
  })

  return reactive({
    text: computed({
      get: () => draft.value?.text ?? stored.value?.text,
      set(text = '') {
        const base = draft.value?.base ?? stored.value
        if (base) saver.type(id, text, base)
      },
    }),
    maxLength,
    state: computed(() => (draft.value ? 'saving' : saver.joined.has(id) ? 'joined' : 'saved')),
    error,
    retry: () => (draft.value ? saver.save(id) : stored.refresh()),
  })
}
