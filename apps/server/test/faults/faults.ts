import type { ServerProcess } from '../support/process.ts'
import type { Chance } from './chance.ts'
import type { Rig } from './rig.ts'

interface Fault {
  /** Two faults that strike different parts may overlap. */
  readonly part: 'server' | 'database' | 'mail'
  /** Resolves once the part is back. */
  strike(rig: Rig, chance: Chance): Promise<unknown>
}

async function startAgain(server: ServerProcess) {
  // A server does not start while its database is away. A supervisor tries again, and so does this.
  for (let tries = 1; ; tries++)
    try {
      return await server.start()
    } catch (error) {
      if (tries === 30) throw error
    }
}

export const FAULTS = {
  'kill a server': {
    part: 'server',
    async strike({ servers }, chance) {
      const server = chance.pick(servers)
      await server.kill('SIGKILL')
      await startAgain(server)
    },
  },
  'stop a server': {
    part: 'server',
    async strike({ servers }, chance) {
      const server = chance.pick(servers)
      const code = await server.kill('SIGTERM')
      if (code !== 0)
        throw new Error(`SIGTERM ended a server with ${code}:\n${server.output.slice(-2000)}`)
      await startAgain(server)
    },
  },
  'freeze a server': {
    part: 'server',
    async strike({ servers }, chance) {
      const { child } = chance.pick(servers)
      child!.kill('SIGSTOP')
      // Now and then for longer than the lease of a job.
      await (chance.oneIn(4) ? chance.pause(6500, 8000) : chance.pause(300, 2000))
      child!.kill('SIGCONT')
    },
  },
  'crash PostgreSQL': {
    part: 'database',
    async strike({ cluster }, chance) {
      await cluster!.stop('immediate')
      await chance.pause(0, 1500)
      await cluster!.start()
    },
  },
  'freeze PostgreSQL': {
    part: 'database',
    async strike({ cluster }, chance) {
      cluster!.freeze()
      await chance.pause(500, 4500)
      cluster!.thaw()
    },
  },
  'cut the listeners': {
    part: 'database',
    strike: ({ cluster }) =>
      cluster!.query(
        `select pg_terminate_backend(pid) from pg_stat_activity where query ilike 'listen%'`,
      ),
  },
  'stall the mail': {
    part: 'mail',
    strike: ({ mail }, chance) => mail.stallUntil(chance.pause(1000, 4000)),
  },
} satisfies Record<string, Fault>

export type FaultName = keyof typeof FAULTS

/** Rounds of one fault or two at once, `count` faults in all, with each kind as often as any other. */
export function planRounds(kinds: readonly FaultName[], count: number, chance: Chance) {
  const rounds: FaultName[][] = []
  const bag: FaultName[] = []
  for (let n = 0; n < count; n++) {
    if (bag.length === 0) bag.push(...kinds)
    const [fault] = bag.splice(chance.below(bag.length), 1) as [FaultName]
    const last = rounds.at(-1)
    const overlaps =
      last?.length === 1 && FAULTS[last[0]!].part !== FAULTS[fault].part && chance.oneIn(2)
    if (overlaps) last.push(fault)
    else rounds.push([fault])
  }
  return rounds
}
