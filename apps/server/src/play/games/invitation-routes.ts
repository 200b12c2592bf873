import { hasBlocked } from '../../people/accounts/blocks.ts'
import { barredAmong } from '../../people/groups/members.ts'
import { handlers } from '../../base/http/api.ts'
import { invitationOf, isRuledOut } from '../../table/seats/held.ts'
import { decline, freeHeldSeat, invite } from '../../table/seats/invitations.ts'
import { inviterOf } from '../../table/seats/names.ts'
import { seatOf } from '../../table/model/table.ts'
import { contactsOf, requireContacts } from './contacts.ts'
import { runCommand, seatedAt, type GameContext } from './requests.ts'

/** Asking people to a table by name. They accept as anyone does, by joining. */
export const invitationRoutes = handlers(({ games, database: { db } }: GameContext) => ({
  'GET /me/contacts': async ({ user, query: { game } }) => {
    const table = game === undefined ? null : (await seatedAt(games, game, user)).table
    const contacts = await contactsOf(db, user)
    if (!table) return { contacts }
    const ids = contacts.map(({ id }) => id)
    const barred = await barredAmong(db, table.opened.group, ids)
    const mayAsk = (id: string): boolean =>
      seatOf(table, id) === null && !invitationOf(table, id) && !isRuledOut(table, id)
    return { contacts: contacts.filter(({ id }) => mayAsk(id) && !barred.includes(id)) }
  },

  'POST /games/:id/invitations': runCommand(games, async ({ user, params, body }) => {
    const { table } = await seatedAt(games, params.id, user)
    await requireContacts(db, user, body.invited, table.opened.group)
    return invite(user, body.invited)
  }),

  'DELETE /games/:id/invitations/:n': runCommand(games, ({ user, params, query }) =>
    freeHeldSeat(user, params.n, query.version),
  ),

  'GET /games/:id/invitation': async ({ user, params }) => {
    const by = inviterOf(await games.store.load(params.id), user)
    return { invitedBy: by && !(await hasBlocked(db, user, by.id)) ? by : null }
  },

  'DELETE /games/:id/invitation': runCommand(games, ({ user }) => decline(user)),
}))
