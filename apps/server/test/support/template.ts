import { cpSync, existsSync, mkdirSync, mkdtempSync, renameSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { fileURLToPath } from 'node:url'

const CACHE = fileURLToPath(new URL('../../../../node_modules/.cache', import.meta.url))
const TEMPLATE = join(CACHE, 'nobunaga-empty-database')

/** An embedded database takes seconds to initialise, so tests copy one that has no tables yet. */
export async function makeTemplate() {
  if (existsSync(TEMPLATE)) return
  // Loaded only here, as each worker of the browser tests would spend seconds on it.
  const { openEmbedded } = await import('../../src/base/db/embedded.ts')
  mkdirSync(CACHE, { recursive: true })
  const draft = mkdtempSync(`${TEMPLATE}-`)
  await (await openEmbedded(draft)).close()
  if (existsSync(TEMPLATE)) rmSync(draft, { recursive: true })
  else renameSync(draft, TEMPLATE)
}

export async function freshDataDir(under = tmpdir()) {
  await makeTemplate()
  const folder = mkdtempSync(join(under, 'nobunaga-data-'))
  cpSync(TEMPLATE, folder, { recursive: true })
  return folder
}
