import type { Group, NoticeLanguage, Season } from '@nobunaga/protocol'
import { wordsIn } from '@nobunaga/words/all'
import type { Context } from '../../base/context.ts'
import type { Db } from '../../base/db/database.ts'
import { findGroup, present, roleOf } from '../../people/groups/members.ts'
import type { Handler } from '../../base/jobs/jobs.ts'
import type { SeasonNews } from '../../base/jobs/kinds.ts'
import type { ChannelRow } from '../../notices/channels/store.ts'
import type { ComposedNotice } from '../../notices/message.ts'
import { deliveryJob } from '../../notices/outbox.ts'
import { showSeason } from './show.ts'
import { findSeason } from './store.ts'

/** A notice is short, and the season's page has the rest. */
const TOLD_PLACES = 10

/** Tells the members, and the group's webhook, that a season has begun, ended or been made public. */
export function seasonNewsHandler({ database, jobs, clock }: Context): Handler<'season-news'> {
  return {
    atOnce: 2,
    async run({ payload: { news } }) {
      const season = await findSeason(database.db, news.season)
      for (const channel of season ? await channelsIn(database.db, season.group_id) : [])
        await jobs.add(deliveryJob(channel, news, clock.now()))
      return undefined
    },
  }
}

function channelsIn(db: Db, group: string): Promise<ChannelRow[]> {
  const members = present(db).select('user_id').where('group_id', '=', group)
  const channels = db.selectFrom('channels').selectAll().where('state', '=', 'on')
  return channels
    .where('user_id', 'in', members)
    .where('game_id', 'is', null)
    .where('group_id', 'is', null)
    .unionAll(channels.where('group_id', '=', group))
    .execute()
}

/** `null` for what is no longer true, or no longer the reader's to know. */
export async function composeSeasonNews(
  { database: { db }, clock }: Context,
  { kind, season: id }: SeasonNews,
  channel: ChannelRow,
): Promise<ComposedNotice | null> {
  const row = await findSeason(db, id)
  if (!row || !(await roleOf(db, row.group_id, channel.user_id))) return null
  const season = await showSeason(db, row, clock.now())
  const group = await findGroup(db, row.group_id)
  switch (kind) {
    case 'season':
      return season.status === 'playing' ? seasonBegun(season, group, channel) : null
    case 'champion':
      return season.champions.length > 0 ? seasonOver(season, group, channel) : null
  }
}

function seasonBegun(
  season: Season,
  group: Pick<Group, 'id' | 'name'>,
  channel: ChannelRow,
): ComposedNotice {
  const { t } = wordsIn(channel.language)
  const values = { group: group.name, n: season.number, games: season.gamesEach }
  const isIn = season.standings.some(({ user, out }) => user.id === channel.user_id && !out)
  const advice = channel.group_id
    ? []
    : [isIn ? t('messages.season.maySitOut') : t('messages.season.mayJoin')]
  return {
    kind: 'season',
    game: null,
    title: t('messages.plainSubject', { title: t('messages.season.begun', values) }),
    lines: [t('messages.season.plan', values), ...advice],
    path: `/groups/${group.id}`,
  }
}

function seasonOver(
  season: Season,
  group: Pick<Group, 'id' | 'name'>,
  { language }: ChannelRow,
): ComposedNotice {
  const { t } = wordsIn(language)
  const title = t('messages.season.over', { group: group.name, n: season.number })
  return {
    kind: 'champion',
    game: null,
    title: t('messages.plainSubject', { title }),
    lines: summary(season, language),
    path: `/groups/${group.id}/seasons/${season.id}`,
  }
}

function summary({ champions, standings }: Season, language: NoticeLanguage): string[] {
  const { t, listOf } = wordsIn(language)
  const names = champions.map(({ name }) => name)
  return [
    t(names.length > 1 ? 'messages.season.champions' : 'messages.season.champion', {
      names: listOf(names),
    }),
    ...standings.slice(0, TOLD_PLACES).map(({ place, user: { name }, wins, played, margin }) =>
      t('messages.season.place', {
        place,
        name,
        wins,
        played,
        margin: margin > 0 ? `+${margin}` : margin,
      }),
    ),
  ]
}
