import { resolveRules } from '@nobunaga/engine'
import { requireScope } from '../../people/accounts/guard.ts'
import { idempotencyOf } from '../../people/accounts/idempotency.ts'
import { requireMember } from '../../people/groups/members.ts'
import { handlers } from '../../base/http/api.ts'
import { outagesOf } from '../../base/jobs/uptime.ts'
import { comeBack, handOver } from '../../table/leaving/absence.ts'
import { agreeToCancel, cancelOpenTable, keepPlaying } from '../../table/leaving/cancel.ts'
import { changeSeat } from '../../table/seats/own-seat.ts'
import {
  addBot,
  addGuest,
  clearSeat,
  setListed,
  startShortHanded,
} from '../../table/seats/seating.ts'
import { viewOf } from '../../table/view.ts'
import { requireContacts } from './contacts.ts'
import { overseesTable } from './group.ts'
import { joining, seatOfName } from './joining.ts'
import { opening } from './open.ts'
import { rematch, type RematchContext } from './rematch.ts'
import { makeGame, runCommand } from './requests.ts'

/** Opening a table, and who sits at it. */
export const tableRoutes = handlers(
  ({ games, database: { db }, carryWebhook }: RematchContext) => ({
    'POST /games': makeGame(games, async ({ user: by, body }, id) => {
      const { seats, rules, pace, moveSeconds, listed, title, invited, group, bots = [] } = body
      if (group !== undefined) await requireMember(db, group, by)
      await requireContacts(db, by, invited ?? [], group)
      const events = opening(
        {
          by,
          seats,
          rules: resolveRules(rules),
          pace,
          moveSeconds: moveSeconds ?? undefined,
          listed,
          title,
          invited,
          group,
        },
        bots.map((bot) => ({ bot })),
      )
      return games.create(id, { events })
    }),
    'POST /games/:id/join': runCommand(games, ({ user, params, body }) =>
      joining(games, db, params.id, user, body?.invite),
    ),
    'POST /games/:id/seats': runCommand(games, async (request) => {
      const { user, params, body } = request
      const seat = await seatOfName(games, params.id, body.name)
      return addGuest(user, body.name, idempotencyOf(request)?.id, seat)
    }),
    'PUT /games/:id/seats/:seat': runCommand(games, ({ user, params, query, body }) =>
      changeSeat(user, params.seat, body.to, query.version),
    ),
    'POST /games/:id/bots': runCommand(games, (request) =>
      addBot(request.user, request.body.level, idempotencyOf(request)?.id),
    ),
    'DELETE /games/:id/seats/:seat': runCommand(games, ({ user, params, query }) =>
      clearSeat(user, params.seat, query.version),
    ),
    'POST /games/:id/start': runCommand(games, ({ user, query }) =>
      startShortHanded(user, query.version),
    ),
    'PUT /games/:id/listing': runCommand(games, ({ user }) => setListed(user, true)),
    'DELETE /games/:id/listing': runCommand(games, ({ user }) => setListed(user, false)),
    'POST /games/:id/cancel': runCommand(games, async ({ user, signIn, params, query }) => {
      const { table } = await games.store.load(params.id)
      if (!(await overseesTable(db, table, user)))
        return agreeToCancel(user, await outagesOf(db), query)
      requireScope(signIn, 'account')
      return cancelOpenTable(user)
    }),
    'DELETE /games/:id/cancel': runCommand(games, ({ user, query }) => keepPlaying(user, query)),
    'POST /games/:id/stand-in': runCommand(games, async ({ user, query, body }) =>
      handOver(user, body.seat, await outagesOf(db), query.version),
    ),
    'POST /games/:id/return': runCommand(games, ({ user }) => comeBack(user)),
    'POST /games/:id/rematch': async ({ user, params, query }) =>
      viewOf(await rematch({ games, db, carryWebhook }, params.id, user, query), user),
  }),
)
