import type { CardValues } from '@nobunaga/protocol'
import { sql } from 'kysely'
import type { Context } from '../../base/context.ts'
import type { Db } from '../../base/db/database.ts'
import { handlers } from '../../base/http/api.ts'

export async function cardValuesOf(db: Db, user: string): Promise<CardValues | null> {
  const own = db.selectFrom('card_values').select(['cards', 'used']).where('user_id', '=', user)
  return (await own.executeTakeFirst()) ?? null
}

/** The values printed in a player's box, so that they are typed once for all devices. */
export const cardValueRoutes = handlers(({ database: { db } }: Context) => ({
  'GET /me/card-values': async ({ user }) => ({ values: await cardValuesOf(db, user) }),

  'PUT /me/card-values': async ({ user, body }) => {
    const cards = sql<CardValues['cards']>`${JSON.stringify(body.cards)}::text::jsonb`
    const values = { cards, used: body.used }
    await db
      .insertInto('card_values')
      .values({ user_id: user, ...values })
      .onConflict((conflict) => conflict.column('user_id').doUpdateSet(values))
      .execute()
    return { values: body }
  },
}))
