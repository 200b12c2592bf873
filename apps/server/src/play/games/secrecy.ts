import { Refusal } from '@nobunaga/protocol'
import type { FastifyInstance } from 'fastify'
import type { Context } from '../../base/context.ts'
import type { Db } from '../../base/db/database.ts'
import { secretOf } from '../../table/model/deal.ts'
import type { DealName } from '../../table/model/events.ts'
import { seatOf, type Table } from '../../table/model/table.ts'
import type { StoredGame } from './change.ts'
import type { GameContext } from './requests.ts'

/** The one rule of who may look: a day's cards are for their player, and those who have finished. */
export async function requireSight(
  { database, clock }: Pick<Context, 'database' | 'clock'>,
  table: Table,
  viewer: string | null,
): Promise<void> {
  const deal = secretFrom(table, viewer, clock.now())
  if (!deal) return
  if (viewer && (await hasFinished(database.db, deal.id, viewer))) return
  throw new Refusal(
    'deal-secret',
    `This game has the cards of the deal of ${deal.day}. Finish that deal, or wait until the day is over everywhere.`,
    { day: deal.day },
  )
}

/** A game as it is now, for a viewer who names it elsewhere than in a route's path. */
export async function readFor(
  context: GameContext,
  id: string,
  viewer: string | null,
): Promise<StoredGame> {
  const game = await context.games.store.load(id)
  await requireSight(context, game.table, viewer)
  return game
}

/** Stands before every route at or below `/games/:id`, so that none can forget it. */
export function guardGames(app: FastifyInstance, context: GameContext): void {
  const { store } = context.games
  app.addHook<{ Params: { id: string } }>(
    'preHandler',
    ({ routeOptions, params, user }, _, done) => {
      if (!routeOptions.url?.includes('/games/:id')) return done()
      // A game's deal and its player never change, so the cache will do, and a move needs no read.
      const known = store.cached(params.id)
      if (known && !secretFrom(known.table, user ?? null, context.clock.now())) return done()
      readFor(context, params.id, user ?? null).then(() => done(), done)
    },
  )
}

function secretFrom(table: Table, viewer: string | null, now: number): DealName | undefined {
  const deal = secretOf(table, now)
  return deal && seatOf(table, viewer) === null ? deal : undefined
}

async function hasFinished(db: Db, deal_id: string, user_id: string): Promise<boolean> {
  const finished = await db
    .selectFrom('players')
    .select('game_id')
    .where((eb) => eb.and({ user_id, deal_id, standing: 'finished' }))
    .executeTakeFirst()
  return finished !== undefined
}
