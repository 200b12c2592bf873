import type { TestProject } from 'vitest/node'
import { startCluster } from './cluster.ts'

export default async function setup(project: TestProject) {
  const cluster = await startCluster({ fsync: 'off', max_connections: 200 })
  project.provide('postgresUrl', cluster.url)
  return () => cluster.remove()
}
