import { rmSync } from 'node:fs'
import type { TestProject } from 'vitest/node'
import { migrate } from '../../src/base/db/migrate.ts'
import { withDatabase } from './dump.ts'
import { freshDataDir } from './template.ts'

export default async function setup(project: TestProject) {
  const DATA_DIR = await freshDataDir()
  await withDatabase({ DATA_DIR }, migrate)
  project.provide('migrated', DATA_DIR)
  return () => rmSync(DATA_DIR, { recursive: true })
}
