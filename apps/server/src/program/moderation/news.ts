import { wordsIn } from '@nobunaga/words/all'
import type { Db } from '../../base/db/database.ts'
import type { ChannelRow } from '../../notices/channels/store.ts'
import type { ComposedNotice } from '../../notices/message.ts'
import { reportsWaitingFor } from './moderators.ts'

/** It only counts them, so that nothing which was reported leaves the server. */
export async function composeReportNews(
  db: Db,
  { user_id: reader, language }: ChannelRow,
): Promise<ComposedNotice | null> {
  const n = await reportsWaitingFor(db, reader)
  if (!n) return null
  const { t } = wordsIn(language)
  return {
    kind: 'report',
    game: null,
    title: t('messages.plainSubject', { title: t('messages.report.title', { n }) }),
    lines: [t('messages.report.text')],
    path: '/reports',
  }
}
