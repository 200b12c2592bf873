import { makeLog } from '../app/log.ts'
import { makeServices, stopServices, type Services } from '../app/services.ts'
import { FolderLocked } from '../../base/db/lock.ts'
import { openDatabase } from '../../base/db/open.ts'
import { readSettings } from '../../base/settings.ts'
import { environment } from './environment.ts'
import { FILES } from './files.ts'
import { perform, type Call, type HostCommands } from './host-commands.ts'
import { callHolder } from './host-socket.ts'
import { withTerminal, type Terminal } from './terminal.ts'

/** Runs a host command on the database, or in the server that holds the embedded one. */
export function runOnHost<Name extends keyof HostCommands>(
  name: Name,
  args: Parameters<HostCommands[Name]>[1],
): Promise<void> {
  return withTerminal((terminal) =>
    runHere({ name, args }, terminal).catch((error: unknown) => {
      if (error instanceof FolderLocked) return callHolder(error, { name, args }, terminal)
      throw error
    }),
  )
}

function runHere(call: Call, terminal: Terminal): Promise<void> {
  // A closed server's first player may be added before its first start.
  const used = call.name !== 'addPlayer'
  return withServices((services) => perform(call, services, terminal), { used })
}

/** No job runs here. Those that `work` stores wait for a server. */
export async function withServices(
  work: (services: Services) => Promise<void>,
  { used = true } = {},
): Promise<void> {
  const settings = readSettings(environment())
  const database = await openDatabase(settings, { used })
  try {
    const log = makeLog('error')
    const services = makeServices({ settings, database, log, files: FILES })
    await work(services).finally(() => stopServices(services))
  } finally {
    await database.close()
  }
}
