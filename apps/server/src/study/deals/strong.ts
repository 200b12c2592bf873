import { deal as dealCards, play, positionOf, resolveRules, resultOf } from '@nobunaga/engine'
import type { Context } from '../../base/context.ts'
import type { Handler } from '../../base/jobs/jobs.ts'
import { ensureJob } from '../../base/jobs/queue.ts'
import type { BotPool } from '../../play/bots/bot-pool.ts'
import type { Deal } from './store.ts'

/** It costs seconds of thought, so it is played only once someone may see it. */
export async function askStrong(context: Context, deal: Deal, owner: string): Promise<void> {
  const now = context.clock.now()
  const job = { kind: 'deal', key: deal.id, dueAt: now, owner } as const
  await ensureJob(context.database.db, job, now)
  context.jobs.expect(job)
}

export function strongHandler({ database: { db } }: Context, botPool: BotPool): Handler<'deal'> {
  return {
    atOnce: 2,
    anOwner: 1,
    async run({ key, owner }) {
      const deal = await db.selectFrom('deals').selectAll().where('id', '=', key).executeTakeFirst()
      if (deal?.strong !== null) return undefined
      const strong = await strongMargin(botPool, deal, owner)
      await db.updateTable('deals').set({ strong }).where('id', '=', key).execute()
      return undefined
    },
  }
}

/** Like any player, it sees positions and never the deck. */
async function strongMargin(botPool: BotPool, deal: Deal, owner: string | null): Promise<number> {
  const { seat, setup } = deal
  const levels = setup.bots.toSpliced(seat, 0, 'strong')
  let game = dealCards({ ...setup, rules: resolveRules(setup.rules), players: levels.length })
  while (game.turn !== null) {
    const level = levels[game.turn] ?? 'strong'
    const ticket = { owner, urgency: 'review' } as const
    game = play(game, await botPool.run(ticket, 'chooseMove', positionOf(game), level)).game
  }
  const { scores, nobunaga } = resultOf(game)
  return (scores[seat] ?? 0) - nobunaga
}
