import { wakeSeasonsOf } from '../../league/seasons/jobs.ts'
import { releaseWebhooks } from '../../notices/channels/leaver.ts'
import type { OnLeft } from '../../people/groups/leaving.ts'
import { deleteGroupChat } from '../../play/chat/messages.ts'

/** What follows in the other wings when someone leaves a group, or is removed, banned or erased. */
export const onLeft: OnLeft = async (trx, leaver) => {
  await wakeSeasonsOf(trx, leaver.user, leaver.now)
  await releaseWebhooks(trx, leaver)
  if (!leaver.admin) await deleteGroupChat(trx, leaver.group)
}
