import { randomUUID } from 'node:crypto'
import { Refusal, type Group, type Member, type RatedMember } from '@nobunaga/protocol'
import { idempotencyOf } from '../accounts/idempotency.ts'
import type { Context } from '../../base/context.ts'
import type { Db } from '../../base/db/database.ts'
import { exclusively } from '../../base/db/serial.ts'
import { handlers } from '../../base/http/api.ts'
import { planDeparture } from '../../base/jobs/departures.ts'
import type { Departure } from '../../base/jobs/kinds.ts'
import { announceGroup } from './announce.ts'
import { countPresent, createGroup, joinGroup, replaceInvite, requireWelcome } from './joining.ts'
import { depart, setRole, type OnLeft } from './leaving.ts'
import { findGroup, groupsOf, membersOf, requireAdmin, requireMember, roleOf } from './members.ts'

interface Dependencies extends Context {
  readonly clearTables: (departure: Departure) => Promise<void>
  readonly onLeft: OnLeft
  readonly withHolidays: (db: Db, members: Member[], now: number) => Promise<Member[]>
  readonly withRatings: (db: Db, group: string, members: Member[]) => Promise<RatedMember[]>
}

/** Groups, and who is in them. */
export const groupRoutes = handlers((context: Dependencies) => {
  const { database, clock, hub } = context
  const { db } = database

  async function groupOf(id: string): Promise<Group> {
    const present = await context.withHolidays(db, await membersOf(db, id), clock.now())
    const members = await context.withRatings(db, id, present)
    return { ...(await findGroup(db, id)), members }
  }

  /** Under the group's lock, so that two admins cannot remove each other. */
  async function change(id: string, work: (trx: Db) => Promise<unknown>): Promise<void> {
    await findGroup(db, id)
    await exclusively(db, `group ${id}`, async (trx) => {
      await findGroup(trx, id, 'lock')
      await work(trx)
    })
    await announceGroup(context, id)
  }

  async function asAdmin(
    { user, params: { id } }: { user: string; params: { id: string } },
    work: (trx: Db, id: string) => Promise<unknown>,
  ): Promise<Group> {
    await change(id, async (trx) => {
      await requireAdmin(trx, id, user)
      await work(trx, id)
    })
    return groupOf(id)
  }

  return {
    'POST /groups': async (request) => {
      const { user, body } = request
      const id = idempotencyOf(request)?.id ?? randomUUID()
      await createGroup(db, { id, name: body.name }, user, clock.now())
      await requireMember(db, id, user)
      hub.publish(user, { topic: 'group', group: id })
      return groupOf(id)
    },

    'POST /groups/:id/preview': async ({ user, params: { id }, body }) => {
      const group = await findGroup(db, id)
      await requireWelcome(db, group, body.invite, user)
      return { id, name: group.name, size: await countPresent(db, 'group_id', id) }
    },

    'POST /groups/:id/join': async ({ user, params: { id }, body: { invite } }) => {
      const { isNew, undone } = await joinGroup(db, { id, invite }, user, clock.now())
      if (isNew) await announceGroup(context, id)
      if (undone) await context.clearTables(undone)
      return groupOf(id)
    },

    'GET /me/groups': async ({ user }) => ({ groups: await groupsOf(db, user) }),

    'GET /groups/:id': async ({ user, signIn, params }) => {
      await requireMember(db, params.id, user)
      const group = await groupOf(params.id)
      return signIn?.scope === 'account' ? group : { ...group, invite: undefined }
    },

    'PATCH /groups/:id': (request) =>
      asAdmin(request, (trx, id) =>
        trx.updateTable('groups').set({ name: request.body.name }).where('id', '=', id).execute(),
      ),

    'POST /groups/:id/invite': (request) => asAdmin(request, replaceInvite),

    'PATCH /groups/:id/members/:member': (request) =>
      asAdmin(request, async (trx, id) => {
        const { member } = request.params
        const { role } = request.body
        const members = await membersOf(trx, id)
        if (!members.some((one) => one.id === member))
          throw new Refusal('no-such-member', 'This group has no such member.')
        if (role !== 'admin' && !members.some((one) => one.role === 'admin' && one.id !== member))
          throw new Refusal('last-admin', 'Make someone else an admin first.')
        await setRole(trx, id, member, role)
      }),

    'DELETE /groups/:id/members/:member': async ({ user, params: { id, member } }) => {
      const barred = member !== user
      const departure = { user: member, group: id, removal: barred }
      await change(id, async (trx) => {
        await (barred ? requireAdmin : requireMember)(trx, id, user)
        if (!(await roleOf(trx, id, member)))
          throw new Refusal('no-such-member', 'This group has no such member.')
        await depart(trx, id, member, { now: clock.now(), barred, onLeft: context.onLeft })
        await planDeparture(trx, departure, clock.now())
      })
      hub.publish(member, { topic: 'group', group: id })
      await context.clearTables(departure)
    },
  }
})
