import type { Context } from '../../base/context.ts'
import type { GamelessNews } from '../../base/jobs/kinds.ts'
import {
  composeJoinAnswer,
  composeJoinRequest,
  composePublicNews,
} from '../../league/clubs/news.ts'
import { composeSeasonNews } from '../../league/seasons/news.ts'
import type { ChannelRow } from '../../notices/channels/store.ts'
import type { ComposedNotice } from '../../notices/message.ts'
import { composeReportNews } from '../moderation/news.ts'

/** The outbox lies below the wings that can word these. */
export function composeGameless(
  context: Context,
  news: GamelessNews,
  to: ChannelRow,
): Promise<ComposedNotice | null> {
  const { db } = context.database
  switch (news.kind) {
    case 'season':
    case 'champion':
      return composeSeasonNews(context, news, to)
    case 'public':
      return composePublicNews(db, news, to)
    case 'join-request':
      return composeJoinRequest(db, news, to)
    case 'join-answer':
      return composeJoinAnswer(db, news, to)
    case 'report':
      return composeReportNews(db, to)
  }
}
