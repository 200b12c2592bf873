import { resolveRules, RULES_VERSION } from '@nobunaga/engine'
import type { OwnAttempt } from '@nobunaga/protocol'
import type { SelectQueryBuilder } from 'kysely'
import { uuidOf, type Db } from '../../base/db/database.ts'
import { allRows } from '../../base/db/paged.ts'
import type { Tables } from '../../base/db/schema.ts'
import type { StoredGame } from '../../play/games/change.ts'
import type { Games } from '../../play/games/execute.ts'
import { opening } from '../../play/games/open.ts'
import type { TableEvent } from '../../table/model/events.ts'
import type { Deal } from './store.ts'

/** One id for each deal and player, which is what makes it one try on any number of servers. */
export function attemptId(deal: string, user: string): string {
  return uuidOf(`attempt ${deal} ${user}`)
}

/** Begins a player's game of a deal, or gives the one that they have begun, whatever became of it. */
export function openAttempt(games: Games, deal: Deal, by: string): Promise<StoredGame> {
  const { id, seat, setup } = deal
  const { firstLeader, deck } = setup
  const rules = resolveRules(setup.rules)
  const name = { id, day: deal.day ?? undefined, game: deal.game_id ?? undefined, seat }
  const bots = setup.bots.map((bot) => ({ bot }))
  // The player arrives first, and the bots after them.
  const draw = bots.map((_, n) => n + 1).toSpliced(seat, 0, 0)
  const events: TableEvent[] = [
    ...opening({ by, seats: draw.length, rules, deal: name }, bots),
    { type: 'started', draw, firstLeader, deck, rules, rulesVersion: RULES_VERSION },
  ]
  return games.create(attemptId(id, by), { events })
}

export async function ownAttempt(db: Db, deal: Deal, user: string): Promise<OwnAttempt | null> {
  const row = await db
    .selectFrom('players')
    .innerJoin('games', 'games.id', 'game_id')
    .select(['game_id as game', 'status', 'margin', 'compared'])
    .where('game_id', '=', attemptId(deal.id, user))
    .executeTakeFirst()
  return row ? { ...row, compared: row.compared === true } : null
}

interface Attempt {
  readonly game: string
  readonly day: string | null
  /** The game whose seat was taken. */
  readonly challenge: string | null
  readonly compared: true | null
}

export function attemptsOf(
  db: Db,
  user: string,
): SelectQueryBuilder<Tables, 'players' | 'deals', Attempt> {
  return db
    .selectFrom('players')
    .innerJoin('deals', 'deals.id', 'deal_id')
    .select(['players.game_id as game', 'day', 'deals.game_id as challenge', 'compared'])
    .where('user_id', '=', user)
    .where('deal_id', 'is not', null)
}

export function exportAttempts(db: Db, user: string): AsyncIterable<object> {
  return allRows(attemptsOf(db, user), { game: 'players.game_id' })
}
