import type { Report, Reports, ReportsQuery } from '@nobunaga/protocol'
import { among, type Db } from '../../base/db/database.ts'
import { olderThan, pageOf } from '../../base/http/cursor.ts'
import type { GameStore } from '../../play/games/store.ts'

export async function listReports(
  db: Db,
  store: GameStore,
  { status, after, limit }: ReportsQuery,
): Promise<Reports> {
  const found = await db
    .selectFrom('reports')
    .innerJoin('users as reporter', 'reporter.id', 'user_id')
    .innerJoin('users as player', 'player.id', 'player_id')
    .selectAll('reports')
    .select(['reporter.name as reporterName', 'reporter.banned_at as reporterBan'])
    .select(['player.name as playerName', 'player.banned_at as playerBan'])
    .where('closed', '=', status === 'closed')
    .where(olderThan(after, 'at', 'reports.id'))
    .orderBy('at', 'desc')
    .orderBy('reports.id', 'desc')
    .limit(limit + 1)
    .execute()
  const { rows, next } = pageOf(
    found.map((row) => ({ ...row, group: 0 })),
    limit,
  )
  const quoted = await quotedIn(
    db,
    rows.map(({ id }) => id),
  )

  async function titleOf(game: string | null, text: string | null): Promise<Report['title']> {
    if (!game || !text) return undefined
    return { text, deleted: (await store.load(game)).table.opened.title === undefined }
  }

  const shown = rows.map(async (row) => ({
    id: row.id,
    at: row.at.toISOString(),
    closed: row.closed,
    by: { id: row.user_id, name: row.reporterName ?? '', banned: !!row.reporterBan },
    player: { id: row.player_id, name: row.playerName ?? '', banned: !!row.playerBan },
    nameThen: row.name,
    text: row.text,
    game: row.game_id ?? undefined,
    group: row.group_id ?? undefined,
    message: row.message ?? undefined,
    title: await titleOf(row.game_id, row.title),
    messages: quoted.get(row.id) ?? [],
  }))
  return { reports: await Promise.all(shown), next }
}

async function quotedIn(db: Db, reports: string[]): Promise<Map<string, Report['messages']>> {
  const rows = await db
    .selectFrom('report_messages as copy')
    .innerJoin('reports', 'reports.id', 'report_id')
    .innerJoin('users', 'users.id', 'copy.user_id')
    .leftJoin('chat_messages as original', (join) =>
      join
        .onRef('original.number', '=', 'copy.number')
        .on((eb) =>
          eb('original.chat_id', '=', eb.fn.coalesce('game_id', 'group_id').$castTo<string>()),
        ),
    )
    .selectAll('copy')
    .select(['users.name', 'original.number as standing'])
    .where('report_id', 'in', among(reports, 'uuid'))
    .orderBy('copy.number')
    .execute()
  const quoted = new Map(reports.map((id): [string, Report['messages']] => [id, []]))
  for (const { report_id, number, user_id, name, text, at, standing } of rows)
    quoted.get(report_id)?.push({
      number,
      user: { id: user_id, name: name ?? '' },
      text,
      at: at.toISOString(),
      deleted: standing === null,
    })
  return quoted
}
