import { handlers } from '../../base/http/api.ts'
import type { Analyses } from './analyses.ts'

export const reviewRoutes = handlers((analyses: Analyses) => ({
  'GET /games/:id/review': ({ params, user }) => analyses.review(params.id, user),
  'POST /games/:id/review': ({ params, user }) => analyses.prepare(params.id, user),
}))
