import { DAY_MS } from '@nobunaga/protocol'
import { PUZZLES, unpack, type Puzzle as Shipped } from '@nobunaga/bots'
import { resolveRules } from '@nobunaga/engine'
import type { Puzzle } from '@nobunaga/protocol'
import type { Context } from '../../base/context.ts'
import { announceMember } from '../../people/groups/announce.ts'
import { membersOf, requireMember } from '../../people/groups/members.ts'
import { handlers } from '../../base/http/api.ts'
import { dailyPuzzle, judgeAnswer, requirePuzzle } from './puzzles.ts'
import { resultsOf, solversAmong, storeResult } from './results.ts'

function shown(puzzle: Shipped): Puzzle {
  const { record } = unpack(puzzle)
  const rules = resolveRules(record.rules)
  return { id: puzzle.id, level: puzzle.level, record: { ...record, rules } }
}

export const puzzleRoutes = handlers((context: Context) => {
  const { database, clock, hub } = context
  const { db } = database
  const dailyOn = (date?: string): string => dailyPuzzle(date ? Date.parse(date) : clock.now())
  const isDailySomewhere = (id: string): boolean =>
    [-DAY_MS, 0, DAY_MS].some((shift) => dailyPuzzle(clock.now() + shift) === id)

  return {
    'GET /puzzles': ({ query: { limit, after } }) => {
      const from = after === undefined ? 0 : PUZZLES.indexOf(requirePuzzle(after)) + 1
      const puzzles = PUZZLES.slice(from, from + limit).map(shown)
      const last = from + limit < PUZZLES.length ? puzzles.at(-1) : undefined
      return { puzzles, next: last?.id ?? null }
    },

    'GET /puzzles/index': ({ query }) => ({
      daily: dailyOn(query.date),
      puzzles: PUZZLES.map(({ id, level, theme }) => ({ id, level, theme })),
    }),

    'GET /puzzles/:id': ({ params }) => shown(requirePuzzle(params.id)),

    'POST /puzzles/:id/answers': async ({ user, params: { id }, body: { after, move } }) => {
      const answer = judgeAnswer(requirePuzzle(id), after, move)
      const result = { id, solved: answer.correct }
      if (user && after.length === 0 && (await storeResult(db, user, result, clock.now()))) {
        hub.publish(user, { topic: 'puzzles' })
        if (result.solved && isDailySomewhere(id)) await announceMember(context, user)
      }
      return answer
    },

    'GET /me/puzzles': async ({ user }) => ({
      results: (await resultsOf(db, user)).map(({ id, solved }) => ({ id, solved })),
    }),

    'GET /groups/:id/puzzle': async ({ user, params: { id }, query }) => {
      await requireMember(db, id, user)
      const names = new Map((await membersOf(db, id)).map(({ id, name }) => [id, name]))
      const puzzle = dailyOn(query.date)
      const solvers = await solversAmong(db, puzzle, [user, ...names.keys()])
      return { puzzle, solvers: solvers.map((id) => ({ id, name: names.get(id) ?? '' })) }
    },
  }
})
