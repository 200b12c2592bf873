import { LEVELS, rate, TRIAL_LEVELS } from '@nobunaga/bots'
import { LIMITS, type Entrant, type Programs } from '@nobunaga/protocol'
import { sql } from 'kysely'
import type { Db } from '../../base/db/database.ts'

export interface Tally {
  readonly id: string
  readonly name: string
  readonly games: number
  readonly won: number
}

/** Trials go by when they were opened, so that no outcome can choose which of them count. */
export async function programTallies(db: Db): Promise<Tally[]> {
  const { rows } = await sql<Tally>`
    select id, name, games, won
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
