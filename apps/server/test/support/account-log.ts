import { tmpdir } from 'node:os'
import { join } from 'node:path'

/** Keeps tests out of the account log of whoever runs them. Each test file's process has its own. */
export const ACCOUNT_LOG = join(tmpdir(), 'nobunaga-account-logs', `${process.pid}.log`)
