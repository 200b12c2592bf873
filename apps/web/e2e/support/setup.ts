import { findPostgres } from '../../../../scripts/programs.js'
import { startCluster, THROWAWAY } from '../../../server/test/support/cluster.ts'

/** A server costs far less on PostgreSQL than on the embedded database. The workers inherit its address. */
export default async function setup() {
  if (!findPostgres()) return
  const cluster = await startCluster({ ...THROWAWAY, jit: 'off' })
  process.env.TEST_CLUSTER_URL = cluster.url
  return () => cluster.remove()
}
