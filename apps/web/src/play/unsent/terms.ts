import type { View } from '@nobunaga/protocol'
import { ApiError } from '../../base/api/client.ts'
import { errorText } from '../../base/api/action.ts'
import type { Unsent } from '../../base/api/unsent.ts'
import { t } from '../../base/words/i18n.ts'
import { momentText } from '../../base/words/moments.ts'

/** From when the stand-in may move for the viewer. With a sealed list, no clock runs for them. */
export function deadlineOf(view: View): string | undefined {
  if (view.turn === view.you) return view.deadline ?? undefined
  const own = view.players[view.you ?? -1]
  return own?.sealed ? undefined : (own?.deadline ?? view.roundDeadline)
}

/** By when a choice has to arrive. */
export function dueText({ seen, choice }: Unsent, now: number): string {
  const deadline = deadlineOf(seen)
  if (!deadline) return t(choice.move ? 'unsent.due.never' : 'unsent.due.round')
  const when = momentText(deadline)
  return t(Date.parse(deadline) > now ? 'unsent.due.by' : 'unsent.due.past', { when })
}

/** Why nothing of a choice was played. */
export function refusalText({ refused = 'internal-error', choice }: Unsent): string {
  if (refused === 'old-version') return t(choice.move ? 'unsent.why.moved' : 'unsent.why.round')
  if (refused === 'no-turn-left') return t('unsent.why.turn')
  return errorText(new ApiError(refused))
}
