import type { GameList } from '@nobunaga/protocol'
import { asGroupKnows } from '../games/group.ts'
import type { GameContext } from '../games/requests.ts'
import { requireMember } from '../../people/groups/members.ts'
import { handlers } from '../../base/http/api.ts'
import { pageOf, parseCursor, type Cursor } from '../../base/http/cursor.ts'
import { inviterOf } from '../../table/seats/names.ts'
import { viewOf } from '../../table/view.ts'
import { cancellationsOf } from './cancellations.ts'
import { gamesOfGroup } from './group.ts'
import { headToHeadOf } from './head-to-head.ts'
import { fellowsOf, finishedGames, importedGames, tallyOf } from './history.ts'
import { gamesOf } from './inbox.ts'
import { invitationsOf } from './invitations.ts'
import { listedTables } from './lobby.ts'
import { removalsOf } from './removals.ts'
import { unseenEndings } from './unseen.ts'

export const listRoutes = handlers(({ games: { store }, database }: GameContext) => {
  const { db } = database

  /** Turns rows, of which one more than `limit` was asked for, into a page of views. */
  async function gameList(
    found: Cursor[],
    limit: number,
    viewer: string | null,
  ): Promise<GameList> {
    const { rows, next } = pageOf(found, limit)
    const games = await Promise.all(rows.map(({ id }) => store.load(id)))
    return { games: games.map((game) => viewOf(game, viewer)), next }
  }

  return {
    'GET /me/games': async ({ user, query: { turn, limit, after } }) => {
      const wanted = { after: parseCursor(after), limit: limit + 1, onlyWaiting: turn === 'mine' }
      const { found, waiting, turns } = await gamesOf(database, user, wanted)
      const { rows, next } = pageOf(found, limit)
      const games = await Promise.all(rows.map(({ id }) => store.load(id)))
      const tables = games.map(({ table }) => table)
      const unseen = await unseenEndings(database, user, tables)
      return {
        games: games.map((game) => viewOf(game, user)),
        next,
        waiting,
        turns,
        unseen: unseen.length > 0 ? unseen : undefined,
      }
    },

    'GET /me/removals': async ({ user }) => ({
      games: (await removalsOf(db, store, user)).map((game) => viewOf(game, user)),
    }),

    'GET /me/cancellations': async ({ user }) => ({
      games: (await cancellationsOf(db, store, user)).map((game) => viewOf(game, user)),
    }),

    'GET /me/invitations': async ({ user, query }) => {
      const { rows, next } = pageOf(await invitationsOf(db, user, query), query.limit)
      const tables = await Promise.all(rows.map(({ id }) => store.load(id)))
      const games = tables.flatMap((game) => {
        const invitedBy = inviterOf(game, user)
        return invitedBy ? { ...viewOf(game, user), invitedBy } : []
      })
      return { games, next }
    },

    'GET /lobby': async ({ user, query }) =>
      gameList(await listedTables(db, query), query.limit, user),

    'GET /groups/:id/games': async ({ user, params, query }) => {
      await requireMember(db, params.id, user)
      const { rows, next } = pageOf(await gamesOfGroup(db, params.id, query), query.limit)
      const stored = await Promise.all(rows.map(({ id }) => store.load(id)))
      const games = await asGroupKnows(db, params.id, stored)
      return { games: games.map((game) => viewOf(game, user)), next }
    },

    'GET /me/history': async ({ user, query }) => {
      const [found, tally, headToHead] = await Promise.all([
        finishedGames(db, user, query),
        tallyOf(db, user, query),
        query.with ? headToHeadOf(db, user, query.with, query) : undefined,
      ])
      return { ...(await gameList(found, query.limit, user)), tally, headToHead }
    },

    'GET /me/imports': async ({ user, query }) =>
      gameList(await importedGames(db, user, query), query.limit, user),

    'GET /me/fellows': async ({ user }) => ({ fellows: await fellowsOf(db, user) }),
  }
})
