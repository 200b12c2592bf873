import { LEVELS, rate, TRIAL_LEVELS } from '@nobunaga/bots'
import { LIMITS, type Entrant, type Programs } from '@nobunaga/protocol'
import { sql } from 'kysely'
import { among, type Db } from '../../base/db/database.ts'
import type { Clock } from '../../base/jobs/clock.ts'

const TALLY_KEPT_MS = 10_000

export interface Tally {
  readonly id: string
  readonly name: string
  readonly games: number
  readonly won: number
}

type Count = Omit<Tally, 'name'>

/**
 * Anyone can ask for the table, and a count reads every program's trials, so all who ask within a few
 * seconds share one. A ban, an erasure or a new name shows at once.
 */
export function sharedTallies(db: Db, clock: Clock): () => Promise<Tally[]> {
  let kept: { at: number; counts: Promise<Count[]> } | undefined

  function recount(): Promise<Count[]> {
    const counts = countTrials(db)
    kept = { at: clock.now(), counts }
    counts.catch(() => (kept = undefined))
    return counts
  }

  return async () => {
    const fresh = kept && Math.abs(clock.now() - kept.at) < TALLY_KEPT_MS ? kept.counts : recount()
    return named(db, await fresh)
  }
}

async function named(db: Db, counts: readonly Count[]): Promise<Tally[]> {
  const ids = counts.map(({ id }) => id)
  const users = await db
    .selectFrom('users')
    .select(['id', 'name'])
    .where('id', 'in', among(ids, 'uuid'))
    .where('banned_at', 'is', null)
    .execute()
  const names = new Map(users.map(({ id, name }) => [id, name]))
  return counts.flatMap((count) => {
    const name = names.get(count.id)
    return name ? { ...count, name } : []
  })
}

/** Trials go by when they were opened, so that no outcome can choose which of them count. */
async function countTrials(db: Db): Promise<Count[]> {
  const { rows } = await sql<Count>`
    select id, games, won
    from users, lateral (
      select count(*)::integer as games, (count(*) filter (where outcome = 'won'))::integer as won
      from (
        select outcome from players where user_id = users.id and trial_at is not null
        order by trial_at desc, game_id desc limit ${sql.lit(LIMITS.trialGames)}) as latest) as tally
    where program and banned_at is null and games > 0
    order by games desc, won desc, created_at, id
    limit ${sql.lit(LIMITS.listedPrograms)}`.execute(db)
  return rows
}

/** A few lucky games must not lead the table, so only a full set of trials is ranked. */
export function standingsOf(tallies: readonly Tally[]): Programs {
  const programs = tallies.map(({ id, name, games, won }) => ({
    user: { id, name },
    ...figures({ games, won }),
  }))
  const full = programs.filter(({ games }) => games === LIMITS.trialGames)
  const placed = full.map((one) => ({
    ...one,
    rank: 1 + full.filter(({ won }) => won > one.won).length,
  }))
  const levels = LEVELS.map((level) => ({ level, ...figures(TRIAL_LEVELS[level]) }))
  return {
    ranked: [...levels, ...placed].sort((a, b) => b.rate.value - a.rate.value),
    unranked: programs.filter((one) => !full.includes(one)),
  }
}

function figures({ games, won }: Pick<Tally, 'games' | 'won'>): Entrant {
  return { games, won, rate: rate(won, games) }
}
