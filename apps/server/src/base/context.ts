import type { Logger } from 'pino'
import type { Database } from './db/database.ts'
import type { Address } from './http/address.ts'
import type { Rates } from './http/rates.ts'
import type { Clock } from './jobs/clock.ts'
import type { Jobs } from './jobs/jobs.ts'
import type { Hub } from './live/hub.ts'
import type { Settings } from './settings.ts'

/** What every feature of a running server stands on. */
export interface Context {
  readonly settings: Settings
  readonly address: Address
  readonly log: Logger
  readonly database: Database
  readonly clock: Clock
  readonly jobs: Jobs
  readonly hub: Hub
  readonly rates: Rates
}
