import type { TestProject } from 'vitest/node'
import { migrate } from '../../src/base/db/migrate.ts'
import { createDatabase, startCluster, THROWAWAY } from './cluster.ts'
import { withDatabase } from './dump.ts'
import { SCRATCH } from './scratch.ts'

export default async function setup(project: TestProject) {
  const cluster = await startCluster({ ...THROWAWAY, max_connections: 200 }, SCRATCH)
  const DATABASE_URL = await createDatabase(cluster.url)
  await withDatabase({ DATABASE_URL }, migrate)
  project.provide('postgresUrl', cluster.url)
  project.provide('migrated', new URL(DATABASE_URL).pathname.slice(1))
  return () => cluster.remove()
}
