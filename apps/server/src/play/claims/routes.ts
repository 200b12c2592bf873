import type { Claim } from '@nobunaga/protocol'
import type { SignIns } from '../../people/accounts/sign-ins.ts'
import { exclusively } from '../../base/db/serial.ts'
import type { StoredGame } from '../games/change.ts'
import { seatedAt, withSayAt, type GameContext } from '../games/requests.ts'
import { handlers } from '../../base/http/api.ts'
import { approveClaim, endClaim, holderOf, noSuchClaim } from '../../table/seats/claims.ts'
import { isHeld } from '../../table/seats/keys.ts'
import { requireRunning, seatOf, type Table } from '../../table/model/table.ts'
import { viewOf } from '../../table/view.ts'
import {
  claimedGames,
  claimOf,
  claimsAt,
  isOpen,
  requireNoFormerMember,
  storeClaim,
  type StoredClaim,
} from './claims.ts'
import { announceClaims, declineClaims, outlookOf, reviewKeys } from './keys.ts'

interface Dependencies extends GameContext {
  readonly signIns: SignIns
  /** Tells the players who are not looking. */
  readonly onClaimed: (table: Table, holder: string) => Promise<void>
}

/** The way back to one game for a player whose browser has forgotten them: the table vouches for them. */
export const claimRoutes = handlers((context: Dependencies) => {
  const { clock, hub, games, signIns } = context
  const { db } = context.database

  async function find(game: StoredGame, id: string): Promise<StoredClaim> {
    requireRunning(game.table)
    const claim = (await claimsAt(db, game, clock.now())).find((claim) => claim.id === id)
    if (!claim) throw noSuchClaim()
    return claim
  }

  async function shown(id: string, user: string): Promise<Claim[]> {
    const game = await games.store.load(id)
    const seated = seatOf(game.table, user) !== null
    const claims = (await claimsAt(db, game, clock.now())).filter((claim) =>
      seated ? isOpen(claim) : claim.user_id === user,
    )
    return Promise.all(
      claims.map(async (claim) => ({
        ...claimOf(game, user, claim),
        ...(await outlookOf(db, game.table, claim, clock.now())),
      })),
    )
  }

  return {
    'POST /games/:id/claims': async ({ user, params, query, body }) => {
      const game = await games.store.load(params.id)
      const holder = holderOf(game, user, { ...body, ...query })
      await requireNoFormerMember(db, game, user)
      const { id, fresh } = await exclusively(db, `claims ${game.table.id}`, (trx) =>
        storeClaim(trx, game, { user, holder, now: clock.now() }),
      )
      const claim = await find(game, id)
      if (fresh) {
        signIns.forget(holder)
        announceClaims(hub, game.table, [user])
        if (!claim.hidden) await context.onClaimed(game.table, holder)
      }
      return claimOf(game, user, claim)
    },

    'GET /games/:id/claims': async ({ params, user }) => ({ claims: await shown(params.id, user) }),

    'GET /me/claims': async ({ user }) => {
      const ids = await claimedGames(db, user)
      return { claims: (await Promise.all(ids.map((id) => shown(id, user)))).flat() }
    },

    'POST /games/:id/claims/:claim/approval': async ({ user, params }) => {
      const game = await seatedAt(games, params.id, user)
      const claim = await find(game, params.claim)
      if (!isOpen(claim)) throw noSuchClaim()
      await requireNoFormerMember(db, game, claim.user_id)
      const asked = { claim: claim.id, user: claim.user_id, holder: claim.holder_id }
      await games.execute(game.table.id, approveClaim(user, asked), user)
      signIns.forget(claim.holder_id)
      return viewOf((await reviewKeys(context, game.table.id)).game, user)
    },

    'DELETE /games/:id/claims/:claim': async ({ user, params }) => {
      const game = await games.store.load(params.id)
      const { id, user_id, key } = await find(game, params.claim)
      const own = user_id === user
      if (!own) await withSayAt(games, params.id, user)
      const refusal = key && isHeld(key) ? 'revoked' : 'declined'
      await games.execute(game.table.id, endClaim(id, own ? 'withdrawn' : refusal))
      if (own) await db.deleteFrom('claims').where('id', '=', id).execute()
      else await declineClaims(db, [id])
      // A first approval may have come in between.
      await reviewKeys(context, game.table.id)
      announceClaims(hub, game.table, [user_id])
    },
  }
})
