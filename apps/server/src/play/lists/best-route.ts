import type { Context } from '../../base/context.ts'
import { handlers } from '../../base/http/api.ts'
import { requireMember } from '../../people/groups/members.ts'

export const bestRoute = handlers(({ database: { db } }: Context) => ({
  'GET /groups/:id/best': async ({ user, params: { id } }) => {
    await requireMember(db, id, user)
    const best = await db
      .selectFrom('games')
      .select((eb) => ['id as game', eb.ref('beaten').$notNull().as('headStart')])
      .where('group_id', '=', id)
      .where('beaten', 'is not', null)
      .orderBy('beaten', 'desc')
      .orderBy('ended_at')
      .limit(1)
      .executeTakeFirst()
    return { best: best ?? null }
  },
}))
