import { randomInt } from 'node:crypto'
import { fullDeck, resolveRules, shuffled } from '@nobunaga/engine'
import { DAILY_TABLE, DAY_MS, dayEnd, dayStart, Refusal } from '@nobunaga/protocol'
import type { Context } from '../../base/context.ts'
import type { Db } from '../../base/db/database.ts'
import type { StoredGame } from '../../play/games/change.ts'
import type { GameContext } from '../../play/games/requests.ts'
import { utcDate } from '../../table/model/instant.ts'
import { attemptsOf, openAttempt, ownAttempt } from './attempts.ts'
import { findDeal, storeDeal, type Deal } from './store.ts'

/** The dates that it is somewhere on Earth. */
export function currentDays(now: number): string[] {
  const near = [now - DAY_MS, now, now + DAY_MS].map(utcDate)
  return near.filter((day) => dayStart(day) <= now && now < dayEnd(day))
}

export async function beginDay(
  context: GameContext,
  day: string,
  user: string,
): Promise<StoredGame> {
  const { database, clock, games } = context
  const deal = await findDeal(database.db, { day })
  const begun = deal && (await ownAttempt(database.db, deal, user))
  if (begun) return games.store.load(begun.game)
  if (!currentDays(clock.now()).includes(day))
    throw new Refusal('not-today', `It is not ${day} anywhere on Earth.`)
  return openAttempt(games, deal ?? (await dealDay(context, day)), user)
}

/** Shuffled when its first player comes, so nothing follows from the date. */
function dealDay(context: Context, day: string): Promise<Deal> {
  const { bots, headStart } = DAILY_TABLE
  const seats = bots.length + 1
  // Open hands let the board show what each choice would do.
  const rules = resolveRules({ victory: 'beat-nobunaga', hands: 'open', headStart })
  const deck = shuffled(fullDeck(rules.cards, seats), (below) => randomInt(below))
  const setup = { rules, firstLeader: randomInt(seats), deck, bots }
  return storeDeal(context, { day, seat: randomInt(seats), setup })
}

/** A day that is not finished yet does not break it. */
export async function streakOf(db: Db, user: string, today: string): Promise<number> {
  const attempts = await attemptsOf(db, user).execute()
  const days = new Set(attempts.filter(({ compared }) => compared).map(({ day }) => day))
  const last = Date.parse(today) - (days.has(today) ? 0 : DAY_MS)
  let streak = 0
  while (days.has(utcDate(last - streak * DAY_MS))) streak++
  return streak
}
