import { handlers } from '../../base/http/api.ts'
import { requireRunning } from '../../table/model/table.ts'
import { byCode } from '../../table/seats/by-code.ts'
import { viewOf } from '../../table/view.ts'
import { joining } from '../games/joining.ts'
import { withSayAt, type GameContext } from '../games/requests.ts'
import { addCode, findCode } from './store.ts'

/** Short codes that lead to a table. They travel in bodies, which no proxy logs. */
export const codeRoutes = handlers((context: GameContext) => ({
  'POST /games/:id/codes': async ({ user, params }) => {
    const { table } = await withSayAt(context.games, params.id, user)
    if (table.status !== 'open') requireRunning(table)
    return addCode(context, table)
  },
  'POST /codes/preview': async ({ body }) => (await findCode(context, body.code)).found,
  'POST /codes/join': async ({ user, body }) => {
    const { games, database } = context
    const { id, opened } = (await findCode(context, body.code)).table
    const join = await joining(games, database.db, id, user, opened.invite)
    return viewOf(await games.execute(id, byCode(user, join), user), user)
  },
}))
