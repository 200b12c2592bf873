import { positionOf } from '@nobunaga/engine'
import type { Games } from '../games/execute.ts'
import { handlers } from '../../base/http/api.ts'
import { askForHint } from '../../table/turns/hint.ts'
import { requireRunning } from '../../table/model/table.ts'
import type { BotPool } from './bot-pool.ts'

export const hintRoute = handlers(({ games, botPool }: { games: Games; botPool: BotPool }) => ({
  'POST /games/:id/hints': async ({ params, user }) => {
    const { table } = await games.execute(params.id, askForHint(user), user)
    const play = requireRunning(table)
    const ticket = { owner: user, urgency: 'hint' } as const
    const { seat, exact, moves } = await botPool.run(ticket, 'judge', positionOf(play.game))
    const choices = moves.map(({ move, win, margin }) => ({ move, win, margin }))
    return { seat, exact, moveCount: play.moves.length, moves: choices }
  },
}))
