import { JUDGE_VERSION } from '@nobunaga/bots'
import { accuracyOf, ENOUGH, LIMITS, MISTAKE_KINDS, STAGES } from '@nobunaga/protocol'
import type { MistakeKind, MyPerformance, Stakes } from '@nobunaga/protocol'
import { sql } from 'kysely'
import { among, type Db } from '../../base/db/database.ts'
import type { StakesByStage } from './findings.ts'

const EXAMPLES = 3

export interface KeptGame {
  readonly game: string
  readonly seat: number
  readonly endedAt: string
  readonly imported: boolean
  readonly stages: StakesByStage
  readonly mistakes: readonly { move: number; kind: MistakeKind; cost: number }[]
}

/** Of a player's last games, newest first: what is kept, and which this judge has not seen. */
export async function lastGames(
  db: Db,
  user: string,
): Promise<{ kept: KeptGame[]; waiting: string[] }> {
  const finished = await db
    .selectFrom('players')
    .select('game_id')
    .where('user_id', '=', user)
    .where('standing', '=', sql.lit('finished'))
    .orderBy('ended_at', 'desc')
    .limit(LIMITS.performanceGames)
    .execute()
  const ids = finished.map(({ game_id }) => game_id)
  const rows = await db
    .selectFrom('performances')
    .selectAll()
    .where('user_id', '=', user)
    .where('game_id', 'in', among(ids, 'uuid'))
    .orderBy('ended_at', 'desc')
    .execute()
  const marked = await db
    .selectFrom('mistakes')
    .select(['game_id', 'move', 'kind', 'cost'])
    .where('user_id', '=', user)
    .where('game_id', 'in', among(ids, 'uuid'))
    .orderBy('move')
    .execute()

  const current = new Set(rows.flatMap((row) => (row.judge >= JUDGE_VERSION ? row.game_id : [])))
  const kept = rows
    .filter(({ hinted }) => !hinted)
    .map(({ game_id: game, seat, ended_at, imported, stages }) => ({
      game,
      seat,
      endedAt: ended_at.toISOString(),
      imported,
      stages: stages as StakesByStage,
      mistakes: marked.filter(({ game_id }) => game_id === game),
    }))
  return { kept, waiting: ids.filter((id) => !current.has(id)) }
}

/** Stakes are added up before they are divided, so a game weighs as much as it put at stake. */
export function overviewOf(kept: readonly KeptGame[]): Omit<MyPerformance, 'waiting'> {
  const games = kept.flatMap(({ game, endedAt, imported, stages, mistakes }) => {
    const accuracy = accuracyOf(added(Object.values(stages)))
    return accuracy === null ? [] : { game, endedAt, imported, accuracy, mistakes: mistakes.length }
  })
  const enough = games.length >= ENOUGH.games
  const byStage = STAGES.map((stage) => ({
    stage,
    ...added(kept.map(({ stages }) => stages[stage])),
  }))
  return {
    counted: games.length,
    imported: games.filter(({ imported }) => imported).length,
    accuracy: enough ? accuracyOf(added(byStage)) : null,
    stages: byStage.map(({ stage, ...stakes }) => ({
      stage,
      choices: stakes.choices,
      accuracy: enough && stakes.choices >= ENOUGH.choices ? accuracyOf(stakes) : null,
    })),
    costliest: enough ? costliestOf(kept) : null,
    games,
  }
}

/** `null` while the kind that cost most is a slip or two, and no habit. */
function costliestOf(kept: readonly KeptGame[]): MyPerformance['costliest'] {
  const all = kept
    .flatMap(({ game, seat, endedAt, imported, mistakes }) =>
      mistakes.map(({ move, kind, cost }) => ({ game, seat, endedAt, imported, move, kind, cost })),
    )
    .toSorted((a, b) => b.cost - a.cost)
  const { kind, own, cost } = MISTAKE_KINDS.map((kind) => {
    const own = all.filter((one) => one.kind === kind)
    return { kind, own, cost: sum(own, 'cost') }
  }).reduce((most, next) => (next.cost > most.cost ? next : most))
  if (own.length < ENOUGH.mistakes) return null
  const examples = own.slice(0, EXAMPLES).map(({ game, seat, endedAt, imported, move, cost }) => {
    return { game, seat, endedAt, imported, move, cost }
  })
  return { kind, count: own.length, share: cost / sum(all, 'cost'), examples }
}

function added(all: readonly Stakes[]): Stakes {
  return { choices: sum(all, 'choices'), stake: sum(all, 'stake'), lost: sum(all, 'lost') }
}

function sum<Key extends string>(items: readonly Record<Key, number>[], key: Key): number {
  return items.reduce((total, item) => total + item[key], 0)
}
