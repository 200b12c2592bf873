import type { Db } from '../../base/db/database.ts'
import { pageFrom, type RatingRow } from './page.ts'
import { BEGINNING, firstWaiting, underRatingLock } from './rate.ts'
import { since, type RatingCursor } from './store.ts'

/** Platforms may round `Math.exp` differently. */
const TOLERANCE = 1e-6

/** How a group's stored ratings differ from those that its games give. */
export async function checkRatings(db: Db, group: string): Promise<string[]> {
  let next: RatingCursor | undefined = BEGINNING
  while (next) {
    const from: RatingCursor = next
    const page = await underRatingLock(db, group, (trx) => checkPage(trx, group, from))
    // Every later rating stands on this one, so the first difference says it all.
    if (page.difference) return [page.difference]
    next = page.next
    // The embedded database answers without a turn of the event loop, which players need.
    await new Promise(setImmediate)
  }
  return []
}

async function checkPage(
  db: Db,
  group: string,
  from: RatingCursor,
): Promise<{ difference?: string; next?: RatingCursor }> {
  const { rows, next } = await pageFrom(db, group, from)
  // Asked after the games, and under the lock, so that no game is both unrated and without a job.
  const waiting = await firstWaiting(db, group)
  // That job will write all that follows.
  const end = waiting && isBefore(waiting, next) ? waiting : next
  let stored = db.selectFrom('ratings').selectAll().where('group_id', '=', group).where(since(from))
  if (end) stored = stored.where((eb) => eb.not(since(end)))
  const due = rows.filter((row) => isBefore(row, end))
  return {
    difference: firstDifference(await stored.execute(), due),
    next: end === next ? next : undefined,
  }
}

function isBefore(place: RatingCursor, end: RatingCursor | undefined): boolean {
  if (!end) return true
  const later = end.ended_at.getTime() - place.ended_at.getTime()
  return later === 0 ? place.game_id < end.game_id : later > 0
}

function firstDifference(rows: RatingRow[], due: RatingRow[]): string | undefined {
  const stored = new Map(rows.map((row) => [nameOf(row), row]))
  for (const row of due) {
    const found = stored.get(nameOf(row))
    if (!found) return `ratings lacks ${nameOf(row)}`
    for (const column of ['mu', 'sigma'] as const)
      if (!(Math.abs(found[column] - row[column]) < TOLERANCE))
        return `ratings.${column} of ${nameOf(row)} is ${found[column]}, not ${row[column]}`
    stored.delete(nameOf(row))
  }
  const [excess] = stored.keys()
  return excess && `ratings has ${excess} in excess`
}

function nameOf({ user_id, game_id, ended_at }: RatingRow): string {
  return `${user_id} after game ${game_id} (${ended_at.toISOString()})`
}
