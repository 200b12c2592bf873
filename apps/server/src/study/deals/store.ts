import { randomUUID } from 'node:crypto'
import type { Seat } from '@nobunaga/engine'
import type { Context } from '../../base/context.ts'
import { json, type Db } from '../../base/db/database.ts'
import type { DealSetup } from '../../base/db/deal-tables.ts'
import type { Tables } from '../../base/db/schema.ts'

export type Deal = Tables['deals']

/** A day, or a seat of a finished game. */
export type DealKey = { readonly day: string } | { readonly game: string; readonly seat: Seat }

export type NewDeal = DealKey & { readonly seat: Seat; readonly setup: DealSetup }

export function findDeal(db: Db, key: DealKey): Promise<Deal | undefined> {
  const columns = 'day' in key ? { day: key.day } : { game_id: key.game, seat: key.seat }
  return db
    .selectFrom('deals')
    .selectAll()
    .where((eb) => eb.and(columns))
    .executeTakeFirst()
}

/** Of two that are stored at once, both callers get the first. */
export async function storeDeal({ database: { db } }: Context, deal: NewDeal): Promise<Deal> {
  const key = 'day' in deal ? { day: deal.day } : { game_id: deal.game }
  await db
    .insertInto('deals')
    .values({ id: randomUUID(), ...key, seat: deal.seat, setup: json(deal.setup) })
    .onConflict((conflict) => conflict.doNothing())
    .execute()
  return (await findDeal(db, deal)) as Deal
}
