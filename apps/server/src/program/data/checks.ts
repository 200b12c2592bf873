import { checkDeals, repairDeal } from '../../study/deals/verify.ts'
import { checkReviews, repairReview } from '../../study/mistakes/verify.ts'
import { repairGame } from '../hosting/repair.ts'
import { checkGroups, repairGroup } from '../hosting/verify-groups.ts'
import { checkJobs } from '../hosting/verify-jobs.ts'
import { checkGames } from '../hosting/verify.ts'
import type { Check, CheckedPage, Fault } from './policy.ts'

export const gamesCheck: Check = {
  noun: 'game',
  cure: 'rebuild the read models of',
  async *pages(services) {
    for await (const { checked, share, findings } of checkGames(services.database)) {
      const faults = findings.map(({ id, differences, table }) => ({
        subject: `Game ${id}`,
        differences,
        repair: table && (() => repairGame(services, id)),
      }))
      yield { checked, share, faults }
    }
  },
}

export const reviewsCheck: Check = {
  noun: 'review',
  cure: 'rebuild',
  async *pages(services) {
    for await (const { id, differences } of checkReviews(
      services.database.db,
      services.games.store,
    ))
      yield pageOfOne({
        subject: `Review of game ${id}`,
        differences,
        repair: () => repairReview(services, id),
      })
  },
}

export const dealsCheck: Check = {
  noun: 'deal',
  cure: 'count again the results of',
  async *pages(services) {
    for await (const { id, name, differences } of checkDeals(services))
      yield pageOfOne({
        subject: `Deal of ${name}`,
        differences,
        repair: () => repairDeal(services, id),
      })
  },
}

export const groupsCheck: Check = {
  noun: 'group',
  cure: 'rebuild the ratings and standings of',
  async *pages(services) {
    for await (const { id, differences } of checkGroups(services.database))
      yield pageOfOne({
        subject: `Group ${id}`,
        differences,
        repair: () => repairGroup(services, id),
      })
  },
}

export const jobsCheck: Check = {
  noun: 'job',
  cure: 'plan',
  async *pages(services) {
    // It goes through games that have been counted already.
    for await (const faults of checkJobs(services)) yield { checked: 0, faults }
  },
}

function pageOfOne(found: Fault): CheckedPage {
  return { checked: 1, faults: found.differences.length > 0 ? [found] : [] }
}
