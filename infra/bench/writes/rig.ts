import { ACCOUNT_LOG } from '../../../apps/server/test/support/account-log.ts'
import { startMailbox } from '../../../apps/server/test/support/mailbox.ts'
import { startReceiver } from '../../../apps/server/test/support/receiver.ts'
import { launch, type Launched } from '../systems/launch.ts'
import { mainThreadMs } from '../usage.ts'
import type { Controls } from './server.ts'

/** Longer than a write puts off any of its own work: an erasure looks again after 90 s. */
const AFTERMATH_MS = 100_000

/** An address that can have passkeys. Nothing is sent to it. */
export const PUBLIC_URL = 'https://play.example.org'

/** A server, and the far ends of its notices. */
export class Rig {
  readonly url: string

  private constructor(
    private readonly server: Launched,
    readonly receiver: Awaited<ReturnType<typeof startReceiver>>,
    readonly mailbox: Awaited<ReturnType<typeof startMailbox>>,
  ) {
    this.url = `http://127.0.0.1:${server.port}`
  }

  static async start(database: Record<string, string>): Promise<Rig> {
    const receiver = await startReceiver()
    const mailbox = await startMailbox()
    const server = await launch(new URL('server.ts', import.meta.url), {
      ...database,
      ...mailbox.env,
      ACCOUNT_LOG,
      OUTBOUND_ALLOW: receiver.host,
      PUBLIC_URL,
      RATE_LIMIT: 'off',
      REVIEW_EFFORT: '1',
    })
    return new Rig(server, receiver, mailbox)
  }

  async control<Name extends keyof Controls>(
    name: Name,
    ...args: Parameters<Controls[Name]>
  ): Promise<Awaited<ReturnType<Controls[Name]>>> {
    const answer = await this.server.ask([name, args])
    return (answer as { result: Awaited<ReturnType<Controls[Name]>> }).result
  }

  /** Runs the jobs that are due, and those that soon will be. */
  async settle(): Promise<void> {
    await this.control('drain')
    await this.control('skip', AFTERMATH_MS)
    await this.control('drain')
  }

  async cpuMsOf(work: () => Promise<unknown>): Promise<number> {
    const before = mainThreadMs(this.server.pid)
    await work()
    return mainThreadMs(this.server.pid) - before
  }

  /** The CPU time of some work, with the jobs that it causes and no others. */
  async costOf(work: () => Promise<unknown>): Promise<number> {
    await this.settle()
    return this.cpuMsOf(() => work().then(() => this.settle()))
  }

  async stop(): Promise<void> {
    await this.server.stop()
    this.receiver.stop()
    await this.mailbox.stop()
  }
}
