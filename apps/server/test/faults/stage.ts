import { setTimeout as sleep } from 'node:timers/promises'
import type { Client, Reply } from '../support/client.ts'
import type { Chance } from './chance.ts'

export type Broken =
  'acknowledged' | 'once' | 'shown' | 'socket' | 'stuck' | 'reply' | 'mail' | 'log' | 'verify'

const GIVE_UP_MS = 3000
/** How long a promise may take to come true, on a loaded machine, before it counts as broken. */
const PATIENCE_MS = 60_000

/** What the players of a run share: the servers' addresses, and what has gone wrong. */
export class Stage {
  readonly problems: { broken: Broken; detail: string }[] = []
  /** Once the faults are over, players hurry, and no new game begins. */
  phase: 'faults' | 'finishing' | 'over' = 'faults'
  unavailable = 0

  constructor(
    readonly urls: readonly string[],
    readonly chance: Chance,
  ) {}

  report(broken: Broken, detail: string) {
    this.problems.push({ broken, detail })
  }

  /** Asks any server, again and again, until one says yes or no. `hear` gets late replies too. */
  async insist(
    client: Client,
    method: string,
    path: string,
    body?: unknown,
    hear?: (reply: Reply) => void,
  ) {
    while (this.phase !== 'over') {
      const asking = client
        .at(this.chance.pick(this.urls))
        .request(method, path, body)
        .catch(() => undefined)
      void asking.then((reply) => reply && hear?.(reply))
      const reply = await Promise.race([asking, sleep(GIVE_UP_MS, undefined, { ref: false })])
      if (reply?.status === 503) this.unavailable++
      else if (reply) {
        if (reply.status >= 300 && reply.status !== 409)
          this.report('reply', `${method} ${path} got ${reply.status} ${reply.body.code}`)
        return reply
      }
      await this.chance.pause(100, 300)
    }
    return new Promise<never>(() => undefined)
  }

  /** Resolves to whether it came true in time. */
  async eventually(holds: () => unknown) {
    const end = performance.now() + PATIENCE_MS
    while (!(await holds())) {
      if (performance.now() > end) return false
      await sleep(50)
    }
    return true
  }
}
