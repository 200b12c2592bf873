import { accounts } from './accounts.ts'
import { bounds } from './bounds.ts'
import { costs } from './costs.ts'
import { dealChoices } from './deal-choices.ts'
import { deals } from './deals.ts'
import { departures } from './departures.ts'
import { endOrders } from './end-orders.ts'
import { games } from './games.ts'
import { groups } from './groups.ts'
import { invitations } from './invitations.ts'
import { jobs } from './jobs.ts'
import { matches } from './matches.ts'
import { mistakes } from './mistakes.ts'
import { moderation } from './moderation.ts'
import { notices } from './notices.ts'
import { hosting } from './hosting.ts'
import { talk } from './talk.ts'
import { review } from './review.ts'
import { delivery } from './delivery.ts'
import { headStart } from './head-start.ts'
import { keys } from './keys.ts'
import { ladder } from './ladder.ts'
import { lines } from './lines.ts'
import { portraits } from './portraits.ts'
import { puzzleDays } from './puzzle-days.ts'
import { passkeys } from './passkeys.ts'
import { puzzles } from './puzzles.ts'
import { ratings } from './ratings.ts'
import { availability } from './availability.ts'
import { rounds } from './rounds.ts'
import { scopes } from './scopes.ts'
import { seasonResults } from './season-results.ts'
import { seasons } from './seasons.ts'
import { sources } from './sources.ts'
import { storedForms } from './stored-forms.ts'
import { tableCodes } from './table-codes.ts'
import { tables } from './tables.ts'
import { thirdJudge } from './third-judge.ts'

/** In order. A released migration never changes: add another. */
export const MIGRATIONS: Readonly<Record<string, readonly string[]>> = {
  '001-games': games,
  '002-accounts': accounts,
  '003-talk': talk,
  '004-notices': notices,
  '005-review': review,
  '006-hosting': hosting,
  '007-rounds': rounds,
  '008-bounds': bounds,
  '009-tables': tables,
  '010-delivery': delivery,
  '011-invitations': invitations,
  '012-groups': groups,
  '013-seasons': seasons,
  '014-rest': availability,
  '018-puzzles': puzzles,
  '019-head-start': headStart,
  '020-ladder': ladder,
  '021-mistakes': mistakes,
  '022-keys': keys,
  '023-season-results': seasonResults,
  '024-ratings': ratings,
  '025-departures': departures,
  '026-costs': costs,
  '027-scopes': scopes,
  '028-end-orders': endOrders,
  '029-stored-forms': storedForms,
  '030-sources': sources,
  '031-jobs': jobs,
  '032-third-judge': thirdJudge,
  '035-lines': lines,
  '038-passkeys': passkeys,
  '039-puzzle-days': puzzleDays,
  '041-deals': deals,
  '042-portraits': portraits,
  '043-table-codes': tableCodes,
  '044-moderation': moderation,
  '046-matches': matches,
  '047-deal-choices': dealChoices,
}
