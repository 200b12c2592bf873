import { resolveRules, RULES_VERSION } from '@nobunaga/engine'
import { uuidOf } from '../../base/db/database.ts'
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
