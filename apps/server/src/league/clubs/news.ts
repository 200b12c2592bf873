import { isolated } from '@nobunaga/protocol'
import { wordsIn } from '@nobunaga/words/all'
import type { Db } from '../../base/db/database.ts'
import type { JoinNews, PublicNews } from '../../base/jobs/kinds.ts'
import type { ChannelRow } from '../../notices/channels/store.ts'
import type { ComposedNotice } from '../../notices/message.ts'
import { findGroup, roleOf } from '../../people/groups/members.ts'
import { findSeason } from '../seasons/store.ts'
import { publicSeasonsOf } from './publicity.ts'
import { requestsTo, standingWith } from './requests.ts'

/* Each gives `null` for what is no longer true, or no longer the reader's to know. */

/** For the group's webhook, and for those in the season who have yet to say whether they are named. */
export async function composePublicNews(
  db: Db,
  { kind, season: id }: PublicNews,
  { user_id: reader, group_id: shared, language }: ChannelRow,
): Promise<ComposedNotice | null> {
  const season = await findSeason(db, id)
  if (!season || !(await roleOf(db, season.group_id, reader))) return null
  const listed = (await publicSeasonsOf(db, season.group_id, reader)).find((one) => one.id === id)
  if (!listed || !(shared || (listed.entered && listed.shown === null))) return null
  const { t } = wordsIn(language)
  const group = await findGroup(db, season.group_id)
  const title = t('messages.club.public', { group: isolated(group.name), n: season.number })
  return {
    kind,
    game: null,
    title: t('messages.plainSubject', { title }),
    lines: [t('messages.club.unnamed')],
    path: `/groups/${group.id}`,
  }
}

/** It names no one who asks, or a stranger could write to the admins by their name. */
export async function composeJoinRequest(
  db: Db,
  { kind, group: id }: JoinNews,
  { user_id: reader, language }: ChannelRow,
): Promise<ComposedNotice | null> {
  if ((await roleOf(db, id, reader)) !== 'admin') return null
  const n = (await requestsTo(db, id)).length
  if (n === 0) return null
  const { t } = wordsIn(language)
  const group = isolated((await findGroup(db, id)).name)
  return {
    kind,
    game: null,
    title: t('messages.plainSubject', { title: t('messages.club.asks', { group, n }) }),
    lines: [t('messages.club.answer')],
    path: `/groups/${id}`,
  }
}

export async function composeJoinAnswer(
  db: Db,
  { kind, group: id }: JoinNews,
  { user_id: reader, language }: ChannelRow,
): Promise<ComposedNotice | null> {
  const standing = await standingWith(db, id, reader)
  if (standing !== 'member' && standing !== 'declined') return null
  const { name } = await db
    .selectFrom('groups')
    .select('name')
    .where('id', '=', id)
    .executeTakeFirstOrThrow()
  // A group that has closed meanwhile has no name.
  if (!name) return null
  const { t } = wordsIn(language)
  const title = t(`messages.club.${standing}.title`, { group: isolated(name) })
  return {
    kind,
    game: null,
    title: t('messages.plainSubject', { title }),
    lines: [t(`messages.club.${standing}.text`)],
    path: standing === 'member' ? `/groups/${id}` : '/groups',
  }
}
