import { setFlagsFromString } from 'node:v8'
import { makeApp, type App } from '../app/app.ts'
import { makeLog } from '../app/log.ts'
import { openDatabase } from '../../base/db/open.ts'
import { readSettings, type Settings } from '../../base/settings.ts'
import { VERSION } from '../../base/version.ts'
import { explainDatabase } from './database-failure.ts'
import { environment } from './environment.ts'
import { cannotListen } from './failure.ts'
import { FILES } from './files.ts'
import { greeting } from './greeting.ts'
import { answerCallers } from './host-socket.ts'
import { redoMarked } from './redo.ts'

export function settingsToServe(env: NodeJS.ProcessEnv, lan = false): Settings {
  return readSettings(lan ? { ...env, HOST: '0.0.0.0' } : env)
}

export async function serve({ lan }: { lan?: boolean }): Promise<void> {
  // A game's last state is cached, from which V8 would conclude that each of its states will last.
  setFlagsFromString('--no-allocation-site-pretenuring')
  const settings = settingsToServe(environment(), lan)
  const log = makeLog(settings.LOG_LEVEL)
  // Someone at a terminal has the greeting, which these lines would bury.
  const lifeLevel = process.stderr.isTTY ? 'debug' : 'info'
  // Node.js would print the error whole, with a query's parameters.
  process.on('uncaughtException', (err) => {
    log.fatal({ err }, 'The server crashed')
    process.exit(1)
  })
  const database = await openDatabase(settings, {
    onDeaf(error) {
      const cause = explainDatabase(error as Error, 'DATABASE_LISTEN_URL')
      log.warn({ cause }, 'Other servers cannot be heard')
    },
  })
  try {
    const app = await makeApp({ settings, database, log, files: FILES })
    const callers = answerCallers(app.services)
    let metrics
    try {
      const told = toldToStop()
      await redoMarked(app.services)
      metrics = await startMetrics(app)
      await app.start().catch(cannotListen('HOST', 'PORT'))
      const { address } = app.services
      log[lifeLevel]({ version: VERSION, database: database.kind, url: address.url }, 'Serving')
      console.log(greeting(address, lan))
      log[lifeLevel]({ signal: await told }, 'Stopping')
    } finally {
      metrics?.stop()
      await Promise.all([callers.stop(), app.stop()])
    }
  } finally {
    await database.close()
  }
}

async function startMetrics({ http, services }: App): Promise<{ stop(): void } | undefined> {
  const { METRICS_HOST, METRICS_PORT } = services.settings
  if (METRICS_PORT === undefined) return undefined
  const { measure, serveMetrics } = await import('../hosting/metrics.ts')
  return serveMetrics(measure(http, services), METRICS_HOST, METRICS_PORT).catch(
    cannotListen('METRICS_HOST', 'METRICS_PORT'),
  )
}

/** A second signal finds no listener, and ends the process at once. */
function toldToStop(): Promise<NodeJS.Signals> {
  return new Promise((resolve) => {
    const stop = (signal: NodeJS.Signals): void => {
      process.off('SIGINT', stop).off('SIGTERM', stop)
      resolve(signal)
    }
    process.on('SIGINT', stop).on('SIGTERM', stop)
  })
}
