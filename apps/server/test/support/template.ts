import { cpSync, existsSync, mkdirSync, mkdtempSync, renameSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { fileURLToPath } from 'node:url'

const CACHE = fileURLToPath(new URL('../../../../node_modules/.cache', import.meta.url))
const TEMPLATE = join(CACHE, 'nobunaga-empty-database')

/** An embedded database takes seconds to initialise, so tests copy one that has no tables yet. */
async function makeTemplate() {
  if (existsSync(TEMPLATE)) return
  // Loaded only here, as each worker of the browser tests would spend seconds on it.
  const { openEmbedded } = await import('../../src/base/db/embedded.ts')
  mkdirSync(CACHE, { recursive: true })
  const draft = mkdtempSync(`${TEMPLATE}-`)
  await (await openEmbedded(draft)).close()
  if (existsSync(TEMPLATE)) rmSync(draft, { recursive: true })
  else renameSync(draft, TEMPLATE)
}

export async function freshDataDir(under?: string) {
  await makeTemplate()
  return copyDataDir(TEMPLATE, under)
}

export function copyDataDir(model: string, under = tmpdir()) {
  const folder = mkdtempSync(join(under, 'nobunaga-data-'))
  cpSync(model, folder, { recursive: true })
  return folder
}
