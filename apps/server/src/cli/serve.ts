import { renderUnicodeCompact } from 'uqr'
import { makeApp } from '../app/app.ts'
import { makeLog } from '../app/log.ts'
import { openDatabase } from '../db/open.ts'
import type { Address } from '../http/address.ts'
import { readSettings } from '../settings.ts'
import { FILES } from './files.ts'
import { answerCallers } from './host-socket.ts'

export async function serve({ lan }: { lan?: boolean }): Promise<void> {
  const settings = readSettings({ ...process.env, ...(lan && { HOST: '0.0.0.0' }) })
  const log = makeLog(settings.LOG_LEVEL)
  const database = await openDatabase(settings)
  try {
    const app = await makeApp({ settings, database, log, files: FILES })
    const callers = answerCallers(app.services)
    try {
      const told = toldToStop()
      // Fastify's own line about listening would bury the greeting.
      log.level = 'warn'
      await app.start()
      log.level = settings.LOG_LEVEL
      console.log(greeting(app.services.address, lan))
      await told
    } finally {
      await Promise.all([callers.stop(), app.stop()])
    }
  } finally {
    await database.close()
  }
}

/** A second signal finds no listener, and ends the process at once. */
function toldToStop(): Promise<void> {
  return new Promise((resolve) => {
    const stop = (): void => {
      process.off('SIGINT', stop).off('SIGTERM', stop)
      resolve()
    }
    process.on('SIGINT', stop).on('SIGTERM', stop)
  })
}

function greeting({ listening, url, localOnly }: Address, lan = false): string {
  const lines = [`Nobunaga is at ${listening}`]
  if (url !== listening) lines.push(`Links lead to ${url}`)
  if (localOnly) {
    const cure = lan
      ? 'Join a network, or set PUBLIC_URL.'
      : 'For friends on your network, add --lan (npm start -- --lan). For others, set PUBLIC_URL.'
    lines.push(`Links work only on this computer. ${cure}`)
  } else if (lan) lines.push('Phones on this network can scan:', renderUnicodeCompact(url))
  return lines.join('\n')
}
