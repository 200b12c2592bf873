import type { Note } from '@nobunaga/protocol'
import { useEventListener, useTimeoutFn } from '@vueuse/core'
import { defineStore } from 'pinia'
import { shallowReactive, watch } from 'vue'
import { api, ApiError, refusedAs } from '../../base/api/client.ts'
import { useSession } from '../../base/api/session.ts'
import { connection } from '../../base/api/socket.ts'
import { drafts, type NoteDraft } from './drafts.ts'

const PAUSE_MS = 800
const RETRY_MS = 15_000
const SENT_KEPT = 5

/** Stores the drafts of notes, whichever page is open. */
export const useNoteSaver = defineStore('note-saver', () => {
  const session = useSession()
  const saving = new Set<string>()
  /** Each by game: why it is not stored, what was stored last, and whether two edits met. */
  const failures = shallowReactive(new Map<string, unknown>())
  const stored = shallowReactive(new Map<string, Note>())
  const joined = shallowReactive(new Set<string>())

  /** What one account typed never goes into the next one's note. */
  function draftOf(id: string): NoteDraft | undefined {
    return drafts.value[id]?.user === session.user?.id ? drafts.value[id] : undefined
  }

  function keep(id: string, draft: NoteDraft | undefined): void {
    const others = Object.entries(drafts.value).filter(([game]) => game !== id)
    drafts.value = Object.fromEntries(draft ? [...others, [id, draft]] : others)
  }

  async function send(id: string, draft: NoteDraft): Promise<void> {
    const params = { id }
    const body = { text: draft.text, revision: draft.base.revision }
    keep(id, { ...draft, sent: [...new Set([...draft.sent, draft.text])].slice(-SENT_KEPT) })
    const reply = await api('PUT /games/:id/note', { params, body, keepalive: true }).catch(
      (error: unknown) => {
        if (!refusedAs(error, 'note-changed')) throw error
        return api('GET /games/:id/note', { params })
      },
    )
    const merge = reply.text === draft.text ? undefined : await import('./merge.ts')
    // More may have been typed meanwhile, and another tab may have got further.
    const latest = draftOf(id)
    if (!latest || latest.base.revision !== draft.base.revision) return
    const own = latest.sent.includes(reply.text)
    const text =
      own || !merge ? latest.text : merge.merged(latest.base.text, latest.text, reply.text)
    if (text !== latest.text) joined.add(id)
    stored.set(id, reply)
    keep(id, text === reply.text ? undefined : { ...latest, text, base: reply, sent: [] })
  }

  async function save(id: string): Promise<void> {
    if (saving.has(id)) return
    saving.add(id)
    try {
      for (let draft = draftOf(id); draft; draft = draftOf(id)) await send(id, draft)
      failures.delete(id)
    } catch (error) {
      failures.set(id, error)
      if (error instanceof ApiError && error.unanswered) again.start()
    } finally {
      saving.delete(id)
    }
  }

  function saveAll(): void {
    for (const id of Object.keys(drafts.value)) void save(id)
  }
  const soon = useTimeoutFn(saveAll, PAUSE_MS, { immediate: false })
  const again = useTimeoutFn(saveAll, RETRY_MS, { immediate: false })

  function type(id: string, text: string, base: Note): void {
    if (!session.user) return
    keep(id, { user: session.user.id, base, sent: [], ...draftOf(id), text })
    soon.start()
  }

  watch([connection, () => session.user?.id], saveAll, { immediate: true })
  useEventListener('online', saveAll)
  useEventListener(document, 'visibilitychange', saveAll)

  return { failures, stored, joined, draftOf, type, save }
})
