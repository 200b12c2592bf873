import { Refusal } from '@nobunaga/protocol'
import type { Context } from '../../base/context.ts'
import { requireMember, roleOf } from '../../people/groups/members.ts'
import { handlers } from '../../base/http/api.ts'
import { headToHeadOf } from '../../play/lists/head-to-head.ts'
import { historyOf } from './store.ts'

export const ratingRoutes = handlers(({ database: { db } }: Context) => {
  async function requireFellows(group: string, user: string, ...fellows: string[]): Promise<void> {
    await requireMember(db, group, user)
    for (const fellow of fellows)
      if (!(await roleOf(db, group, fellow)))
        throw new Refusal('no-such-member', 'This group has no such member.')
  }

  return {
    'GET /groups/:id/members/:member/ratings': async ({ user, params: { id, member } }) => {
      await requireFellows(id, user, member)
      return historyOf(db, id, member)
    },

    'GET /groups/:id/members/:member/head-to-head': async ({ user, params, query }) => {
      const { id, member } = params
      const other = query.with ?? user
      await requireFellows(id, user, member, other)
      return headToHeadOf(db, member, other, { group: id })
    },
  }
})
