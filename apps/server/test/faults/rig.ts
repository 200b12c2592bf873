import { startCluster } from '../support/cluster.ts'
import { startMailbox } from '../support/mailbox.ts'
import { ServerProcess } from '../support/process.ts'

export type Rig = Awaited<ReturnType<typeof startRig>>

/** Two servers on a PostgreSQL of their own, or one on the embedded database. */
export async function startRig(database: 'postgres' | 'embedded', program?: string) {
  const mail = await startMailbox()
  // With a lazy log writer, only a commit that waits for the disk survives a crash.
  const cluster =
    database === 'postgres' ? await startCluster({ wal_writer_delay: '10s' }) : undefined
  const env = {
    ...(cluster && { DATABASE_URL: cluster.url }),
    ...mail.env,
    NOTIFY_DELAY_SECONDS: '1',
    RATE_LIMIT: 'off',
    REVIEW_EFFORT: '1',
  }
  const servers: ServerProcess[] = []
  const abandon = () => {
    for (const { child } of servers) child?.kill('SIGKILL')
    cluster?.abandon()
  }
  process.once('exit', abandon)
  const remove = async () => {
    process.off('exit', abandon)
    await Promise.all(servers.map((server) => server.remove()))
    await Promise.all([cluster?.remove(), mail.stop()])
  }
  try {
    while (servers.length < (cluster ? 2 : 1)) servers.push(await ServerProcess.start(env, program))
  } catch (error) {
    await remove()
    throw error
  }
  return { servers, cluster, mail, remove }
}
