import type { DealResults } from '@nobunaga/protocol'
import type { NotNull } from 'kysely'
import { among, type Db } from '../../base/db/database.ts'
import { contactsOf } from '../../play/games/contacts.ts'
import type { GameContext } from '../../play/games/requests.ts'
import { attemptId, ownAttempt } from './attempts.ts'
import type { Deal } from './store.ts'
import { askStrong } from './strong.ts'
import { isTallied, tallyAttempt } from './tally.ts'

/** What a player may know of a deal: nothing of the others until they have finished it, or `hadSeat` in a challenge's first game. */
export async function resultsOf(
  context: GameContext,
  deal: Deal | undefined,
  user: string,
  hadSeat = false,
): Promise<DealResults> {
  const { db } = context.database
  const mine = deal ? await ownAttempt(db, deal, user) : null
  const finished = mine?.status === 'finished' ? mine : null
  if (!deal || !(finished ?? hadSeat)) return { mine, results: [], spread: [], strong: null }

  const own = finished && (await context.games.store.load(finished.game))
  // Its job may not have run yet, and a spread must hold its own reader.
  if (own && finished.compared && !(await isTallied(db, finished.game)))
    await tallyAttempt(db, own.table)
  const spread = await spreadOf(db, deal)
  if (deal.strong === null && (own || spread.length > 0)) await askStrong(context, deal, user)

  const people = [{ id: user, name: own?.names[user] ?? '' }, ...(await contactsOf(db, user))]
  return { mine, results: await resultsAmong(db, deal, people), spread, strong: deal.strong }
}

/** By the ids of their games, so that no plan can go through the rest of the deal's players. */
async function resultsAmong(
  db: Db,
  deal: Deal,
  people: readonly { id: string; name: string }[],
): Promise<DealResults['results']> {
  const byGame = new Map(people.map(({ id, name }) => [attemptId(deal.id, id), { id, name }]))
  const rows = await db
    .selectFrom('players')
    .select(['game_id as game', 'margin', 'compared'])
    .where('game_id', 'in', among([...byGame.keys()], 'uuid'))
    .orderBy('margin', 'desc')
    .orderBy('ended_at')
    .$narrowType<{ margin: NotNull }>()
    .execute()
  return rows.flatMap(({ game, margin, compared }) => {
    const user = byGame.get(game)
    return user && compared ? { user, margin, game } : []
  })
}

function spreadOf(db: Db, deal: Deal): Promise<DealResults['spread']> {
  return db
    .selectFrom('deal_spreads')
    .select(['margin', 'players'])
    .where('deal_id', '=', deal.id)
    .orderBy('margin')
    .execute()
}
