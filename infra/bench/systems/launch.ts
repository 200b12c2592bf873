import { fork } from 'node:child_process'
import { once } from 'node:events'
import { freePort } from '../../../apps/server/test/support/port.ts'

/** Starts a server of the benchmark's own, which sends a message once it listens. */
export async function launch(
  script: URL,
  env: Record<string, string>,
): Promise<{ port: number; pid: number; stop: () => Promise<void> }> {
  const port = await freePort()
  const child = fork(script, {
    execArgv: ['--import', 'tsx'],
    env: { ...env, PORT: String(port), NODE_ENV: 'production' },
  })
  const exit = once(child, 'exit')
  await Promise.race([
    once(child, 'message'),
    exit.then(() => Promise.reject(new Error(`${script.href} ended`))),
  ])
  const stop = async (): Promise<void> => {
    child.kill()
    await exit
  }
  return { port, pid: child.pid as number, stop }
}
