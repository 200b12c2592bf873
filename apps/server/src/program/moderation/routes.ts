import { handlers } from '../../base/http/api.ts'
import { requireAdmin } from '../../people/groups/members.ts'
import { usersAt } from '../../table/model/table.ts'
import { accountName, invitedPeople } from '../../table/seats/names.ts'
import { deleteMessage, type Moderating } from './acts.ts'
import { answerReport } from './answer.ts'
import { listReports } from './list.ts'
import { readLog } from './log.ts'
import { announceReports, reportsWaitingFor, requireModerator } from './moderators.ts'
import { fileReport } from './reporting.ts'

export const reportRoutes = handlers((services: Moderating) => {
  const { db } = services.database
  const { store } = services.games

  return {
    'GET /games/:id/people': async ({ params }) => {
      const game = await store.load(params.id)
      const { title, by } = game.table.opened
      const accounts = new Set([...usersAt(game.table), ...(title && by ? [by] : [])])
      const present = [...accounts].map((id) => ({ id, name: accountName(game, id) }))
      const invited = game.table.status === 'open' ? invitedPeople(game) : []
      const named = [...present, ...invited.filter(({ id }) => !accounts.has(id))]
      return { people: named.filter(({ id }) => game.names[id]) }
    },

    'POST /reports': async ({ user, body }) => {
      const id = await fileReport(services, user, body)
      await announceReports(services)
      return { id }
    },

    'GET /reports': async ({ user, query }) => {
      await requireModerator(db, user)
      return listReports(db, store, query)
    },

    'POST /reports/:id/acts': async ({ user, params, body }) => {
      await requireModerator(db, user)
      await answerReport(services, { moderator: user }, params.id, body)
    },

    'DELETE /groups/:id/chat/:n': async ({ user, params: { id, n } }) => {
      await requireAdmin(db, id, user)
      await deleteMessage(services, { moderator: user }, { of: 'group', id }, n, 'admin-delete')
    },

    'GET /moderation-log': async ({ user, query }) => {
      await requireModerator(db, user)
      return readLog(db, query)
    },

    'GET /me/moderation': async ({ user }) => ({ waiting: await reportsWaitingFor(db, user) }),
  }
})
