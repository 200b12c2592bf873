import { DAY_MS } from '@nobunaga/protocol'
import { dailyPuzzle, dateOfPuzzle, PUZZLES, unpack, type Puzzle as Shipped } from '@nobunaga/bots'
import { resolveRules } from '@nobunaga/engine'
import type { Puzzle, PuzzleResult } from '@nobunaga/protocol'
import type { Context } from '../../base/context.ts'
import { announceMember } from '../../people/groups/announce.ts'
import { membersOf, requireMember } from '../../people/groups/members.ts'
import { handlers } from '../../base/http/api.ts'
import { utcDate } from '../../table/model/instant.ts'
import { judgeAnswer, requirePuzzle, withTrueDate } from './puzzles.ts'
import { resultsOf, solversAmong, storeResults } from './results.ts'

function shown(puzzle: Shipped): Puzzle {
  const { record } = unpack(puzzle)
  const rules = resolveRules(record.rules)
  return { id: puzzle.id, level: puzzle.level, record: { ...record, rules } }
}

export const puzzleRoutes = handlers((context: Context) => {
  const { database, clock, hub } = context
  const { db } = database
  const today = (): string => utcDate(clock.now())

  async function keep(user: string, results: readonly PuzzleResult[]): Promise<void> {
    const stored = await storeResults(db, user, results, clock.now())
    if (stored.length > 0) hub.publish(user, { topic: 'puzzles' })
    const yesterday = utcDate(clock.now() - DAY_MS)
    if (stored.some(({ solved, day }) => solved && day >= yesterday))
      await announceMember(context, user)
  }

  async function listed(user: string): Promise<{ results: PuzzleResult[] }> {
    const results = await resultsOf(db, user)
    return { results: results.map(({ id, solved, date }) => ({ id, solved, date })) }
  }

  return {
    'GET /puzzles': ({ query: { limit, after } }) => {
      const from = after === undefined ? 0 : PUZZLES.indexOf(requirePuzzle(after)) + 1
      const puzzles = PUZZLES.slice(from, from + limit).map(shown)
      const last = from + limit < PUZZLES.length ? puzzles.at(-1) : undefined
      return { puzzles, next: last?.id ?? null }
    },

    'GET /puzzles/index': ({ query }) => {
      const daily = dailyPuzzle(query.date ?? today())
      const puzzles = [...PUZZLES, daily].map(({ id, level, theme }) => ({ id, level, theme }))
      return { daily: daily.id, puzzles }
    },

    'GET /puzzles/:id': ({ params }) => shown(requirePuzzle(params.id)),

    'POST /puzzles/:id/answers': async ({ user, params: { id }, body: { after, move } }) => {
      const answer = judgeAnswer(requirePuzzle(id), after, move)
      if (user && after.length === 0)
        await keep(user, [{ id, solved: answer.correct, date: dateOfPuzzle(id, today()) }])
      return answer
    },

    'GET /me/puzzles': ({ user }) => listed(user),

    'POST /me/puzzles': async ({ user, body }) => {
      const results = body.results.map((result) => withTrueDate(result, clock.now()))
      await keep(user, results)
      return listed(user)
    },

    'GET /groups/:id/puzzle': async ({ user, params: { id }, query }) => {
      await requireMember(db, id, user)
      const names = new Map((await membersOf(db, id)).map(({ id, name }) => [id, name]))
      const date = query.date ?? today()
      const puzzle = dailyPuzzle(date).id
      const solvers = await solversAmong(db, date, [user, ...names.keys()])
      return { puzzle, solvers: solvers.map((id) => ({ id, name: names.get(id) ?? '' })) }
    },
  }
})
