import { JUDGE_VERSION, summarise, type JudgedStep } from '@nobunaga/bots'
import type { Tables } from '../../base/db/schema.ts'
import type { StoredGame } from '../../play/games/change.ts'
import { ownSeat, usersAt } from '../../table/model/table.ts'
import { recordOf } from '../../table/record.ts'
import { findingsOf } from './findings.ts'

/** What is kept of a game for one player. */
export interface PlayerRows {
  readonly performance: Tables['performances']
  readonly mistakes: readonly Tables['mistakes'][]
}

/** Those for whom a game's findings are kept. An erased account has no name. */
export function holdersOf({ table, names }: StoredGame): string[] {
  return usersAt(table).filter((user) => names[user])
}

/** The rows that a game's judgements give, or `null` until they are complete. */
export function rowsOf(game: StoredGame, steps: readonly JudgedStep[]): PlayerRows[] | null {
  const { id: game_id, opened, hinted, endedAt } = game.table
  const record = recordOf(game)
  const review = summarise(record, steps, opened.fork?.moves.length)
  if (!review.complete) return null

  const about = {
    judge: JUDGE_VERSION,
    ended_at: new Date(endedAt ?? 0),
    imported: !!opened.imported,
    hinted,
  }
  return holdersOf(game).map((user_id) => {
    const seat = ownSeat(game.table, user_id) ?? 0
    const { stages, mistakes } = findingsOf(record, review, seat)
    return {
      performance: { game_id, user_id, seat, stages, ...about },
      mistakes: mistakes.map((mistake) => ({ game_id, user_id, ...mistake })),
    }
  })
}
