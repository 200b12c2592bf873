import { setupOf, withWholeDeck, type Seat } from '@nobunaga/engine'
import { CHALLENGE_BOT, Refusal, type DealResults } from '@nobunaga/protocol'
import type { StoredGame } from '../../play/games/change.ts'
import type { GameContext } from '../../play/games/requests.ts'
import { requireNoSecret } from '../../table/model/deal.ts'
import { seatsOf } from '../../table/model/table.ts'
import { recordOf } from '../../table/record.ts'
import { openAttempt } from './attempts.ts'
import { resultsOf } from './results.ts'
import { findDeal, storeDeal } from './store.ts'

/** A seat of a finished game. */
export interface Challenge {
  readonly game: string
  readonly seat: Seat
}

export async function takeChallenge(
  context: GameContext,
  challenge: Challenge,
  user: string,
): Promise<StoredGame> {
  const first = await firstGame(context, challenge)
  const { rules, firstLeader, deck } = setupOf(withWholeDeck(recordOf(first)))
  const bots = first.table.chairs
    .toSpliced(challenge.seat, 1)
    .map(({ bot }) => bot ?? CHALLENGE_BOT)
  const deal = await storeDeal(context, { ...challenge, setup: { rules, firstLeader, deck, bots } })
  return openAttempt(context.games, deal, user)
}

/** Whoever had the seat has played these cards already, and need not do so again to see the results. */
export async function challengeResults(
  context: GameContext,
  challenge: Challenge,
  user: string,
): Promise<DealResults> {
  const { table } = await firstGame(context, challenge)
  const hadSeat = seatsOf(table, user).includes(challenge.seat)
  return resultsOf(context, await findDeal(context.database.db, challenge), user, hadSeat)
}

async function firstGame(
  { games, clock }: GameContext,
  { game, seat }: Challenge,
): Promise<StoredGame> {
  const first = await games.store.load(game)
  const { table } = first
  if (!table.result) throw new Refusal('not-over', 'Only a finished game can be a challenge.')
  if (!table.chairs[seat]) throw new Refusal('no-such-seat', `This game has no seat ${seat}.`)
  requireNoSecret(table, clock.now())
  return first
}
