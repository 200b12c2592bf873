import { onTestFinished } from 'vitest'
import { openAsItIs } from '../../src/base/db/open.ts'
import { readSettings } from '../../src/base/settings.ts'
import { restoreBackup } from '../../src/program/hosting/restore.ts'
import { ACCOUNT_LOG } from '../support/account-log.ts'
import { freshDatabase, removeDatabase } from '../support/server.ts'

/** The settings of a database that holds a backup, and lasts as long as the test. */
export async function restored(file: string) {
  const env = await freshDatabase()
  onTestFinished(() => removeDatabase(env))
  const logs = { own: ACCOUNT_LOG, named: [], withoutLog: false }
  const quietly = () => undefined
  await restoreBackup(file, () => openAsItIs(readSettings(env)), quietly, logs)
  return env
}
