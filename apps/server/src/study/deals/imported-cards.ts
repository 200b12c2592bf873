import type { Cards } from '@nobunaga/engine'
import type { GameContext } from '../../play/games/requests.ts'
import { notPassedOn } from '../../table/model/deal.ts'
import { recordOf } from '../../table/record.ts'
import { ownAttempt } from './attempts.ts'
import { currentDays } from './daily.ts'
import { findDeal } from './store.ts'

/** Two shuffles never agree so far by chance. */
const TELLING_CARDS = 20

/**
 * An import is open to anyone with its address, so it must not hold the cards of a day that lasts.
 * A refusal must not confirm a guess either: it goes by the cards that the importer has seen, or
 * else by the whole deck.
 */
export async function requireNoDaysCards(
  { database: { db }, clock, games }: GameContext,
  user: string,
  deck: Cards,
): Promise<void> {
  for (const day of currentDays(clock.now())) {
    const deal = await findDeal(db, { day })
    if (!deal) continue
    const own = await ownAttempt(db, deal, user)
    const seen = own && recordOf(await games.store.load(own.game)).deck
    const telling = seen?.slice(0, Math.min(deck.length, TELLING_CARDS)) ?? deal.setup.deck
    if (telling.every((card, n) => card === deck[n])) throw notPassedOn()
  }
}
