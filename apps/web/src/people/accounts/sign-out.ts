import { useSession } from '../../base/api/session.ts'
import { stored } from '../../base/ui/storage.ts'
import { listOf, t } from '../../base/words/i18n.ts'

/** How many things lie under a stored name, besides those with a field that says they are done. */
function countOf(name: string, done = ''): number {
  const things = Object.values(stored(name) ?? {}) as (Record<string, unknown> | null)[]
  return things.filter((one) => !one?.[done]).length
}

/** What signing out would throw away, if anything. */
export function unsentWarning(): string {
  const counts = [
    { kind: 'choices', n: countOf('unsent', 'refused') },
    { kind: 'answers', n: countOf('puzzles') },
    { kind: 'notes', n: countOf('note-drafts') },
    { kind: 'sheets', n: countOf('scored', 'id') + [stored('score') ?? []].flat().length },
  ] as const
  const things = counts
    .filter(({ n }) => n > 0)
    .map(({ kind, n }) => t(`unsent.lost.${kind}`, { n }))
  return things.length > 0 ? t('unsent.lost.all', { things: listOf(things) }) : ''
}

/** Call it once the server has ended the sign-in, or erased the account. */
export async function leaveDevice(): Promise<void> {
  useSession().signedOut()
  if (!('serviceWorker' in navigator)) return
  await caches.delete('tapped')
  const worker = await navigator.serviceWorker.getRegistration()
  // Safari has notifications only on the Home Screen.
  if (worker && 'getNotifications' in worker)
    for (const notification of await worker.getNotifications()) notification.close()
}
