import { positionOf } from '@nobunaga/engine'
import type { BotLevel } from '@nobunaga/protocol'
import type { Context } from '../../base/context.ts'
import type { StoredGame } from '../games/change.ts'
import type { Need } from '../games/needs.ts'
import type { Games } from '../games/execute.ts'
import { SKEW_MS } from '../../base/jobs/clock.ts'
import type { Handlers } from '../../base/jobs/jobs.ts'
import { awaitedMover, isOverdue, STAND_IN } from '../../table/clocks/awaited.ts'
import { makeBotMove, restartLostDeadline } from '../../table/turns/moves.ts'
import type { Command } from '../../table/model/state.ts'
import { chairToMove, isRunning, requireRunning, type Table } from '../../table/model/table.ts'
import type { BotPool } from './bot-pool.ts'

export const turnNeed: Need = {
  job(table, now) {
    const { bot, deadline } = awaitedMover(table) ?? {}
    if (bot) return { kind: 'bot', key: table.id, dueAt: now, owner: ownerOf(table) }
    if (deadline === undefined) return undefined
    return { kind: 'deadline', key: table.id, dueAt: deadline, owner: table.opened.by }
  },
  // A job that wakes too soon goes back to sleep, so only an earlier deadline needs a write.
  isKept({ before, after }) {
    const { bot, deadline = Infinity } = awaitedMover(after.table) ?? {}
    const followed = (before && awaitedMover(before.table)?.deadline) ?? Infinity
    return !bot && deadline >= followed
  },
  isPunctual: true,
}

/** A stand-in thinks on its player's share, and a bot on that of whoever opened the table. */
function ownerOf(table: Table): string {
  return chairToMove(table)?.user ?? table.opened.by
}

/** A clock that began later than now was started before the database's was set back. */
const restartEarlyClock: Command = ({ table }, { now }) => {
  if (!isRunning(table)) return {}
  const since = Math.max(table.play.clockSince, table.play.round.clockSince)
  return since > now + SKEW_MS ? { events: [{ type: 'clock-restarted' }] } : {}
}

/** Plays the turns of bots, and of people who are away or out of time. */
export function turnHandlers(
  { jobs, clock }: Context,
  games: Games,
  botPool: BotPool,
): Handlers<'bot' | 'deadline'> {
  async function moveAs(level: BotLevel, { table }: StoredGame): Promise<StoredGame> {
    const { game, moves } = requireRunning(table)
    const ticket = { owner: ownerOf(table), urgency: 'turn' } as const
    const move = await botPool.run(ticket, 'chooseMove', positionOf(game), level)
    return games.execute(table.id, makeBotMove(moves.length, move))
  }

  return {
    bot: {
      // Far more than there are threads, as it is in the pool that accounts take turns.
      atOnce: 128,
      anOwner: botPool.size + 1,
      async run({ key }) {
        const game = await games.store.load(key)
        const level = awaitedMover(game.table)?.bot
        if (level) await moveAs(level, game)
      },
    },
    deadline: {
      atOnce: 16,
      anOwner: 8,
      async run({ key }) {
        let game = await games.execute(key, (state, moment) => {
          const early = restartEarlyClock(state, moment)
          return early.events ? early : restartLostDeadline(jobs.awakeSince)(state, moment)
        })
        if (isOverdue(game.table, clock.now())) game = await moveAs(STAND_IN, game)
        return { againAt: awaitedMover(game.table)?.deadline }
      },
    },
  }
}
