import { fork, type Serializable } from 'node:child_process'
import { once } from 'node:events'
import { freePort } from '../../../apps/server/test/support/port.ts'

export interface Launched {
  readonly port: number
  readonly pid: number
  /** Sends it a message, and resolves to its next. */
  readonly ask: (message: Serializable) => Promise<unknown>
  readonly stop: () => Promise<void>
}

/** Starts a server of the benchmark's own, which sends a message once it listens. */
export async function launch(script: URL, env: Record<string, string>): Promise<Launched> {
  const port = await freePort()
  const child = fork(script, {
    execArgv: ['--import', 'tsx'],
    env: { ...env, PORT: String(port), NODE_ENV: 'production' },
  })
  const exit = once(child, 'exit')
  const heard = (): Promise<unknown[]> =>
    Promise.race([
      once(child, 'message'),
      exit.then(() => Promise.reject(new Error(`${script.href} ended`))),
    ])
  await heard()
  const ask = async (message: Serializable): Promise<unknown> => {
    child.send(message)
    return (await heard())[0]
  }
  const stop = async (): Promise<void> => {
    child.kill()
    await exit
  }
  return { port, pid: child.pid as number, ask, stop }
}
