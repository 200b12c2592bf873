import { ServerProcess } from '../../../apps/server/test/support/process.ts'
import { times } from '../figures.ts'
import type { System } from '../load/drive.ts'
import { productTable, type Style } from './product-table.ts'

interface Options extends Style {
  readonly name?: string
  readonly servers?: number
}

export interface Product extends System {
  readonly servers: readonly ServerProcess[]
  readonly ports: readonly number[]
}

/** The built program. Without DATABASE_URL it gets an embedded database. */
export async function startProduct(
  env: Record<string, string>,
  options: Options = {},
): Promise<Product> {
  const servers = await times(options.servers ?? 1, () =>
    ServerProcess.start({ RATE_LIMIT: 'off', REVIEW_EFFORT: '100', ...env }),
  )
  const ports = servers.map((server) => Number(server.env.PORT))
  return {
    name: options.name ?? 'Nobunaga',
    servers,
    ports,
    get pids() {
      return servers.map((server) => server.child?.pid as number)
    },
    table: () => productTable(ports, options),
    freeze(frozen) {
      for (const server of servers) server.child?.kill(frozen ? 'SIGSTOP' : 'SIGCONT')
    },
    async stop() {
      for (const server of servers) await server.remove()
    },
  }
}
