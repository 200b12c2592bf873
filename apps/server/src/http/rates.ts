import { Refusal } from '@nobunaga/protocol'
import { LRUCache } from 'lru-cache'

/** `burst` may be used at once, and comes back at `perHour`. */
export const RATES = {
  address: { burst: 5000, perHour: 900_000 },
  client: { burst: 1000, perHour: 180_000 },
  socket: { burst: 1000, perHour: 180_000 },
  'sign-up': { burst: 100, perHour: 120 },
  guess: { burst: 30, perHour: 60 },
  send: { burst: 30, perHour: 60 },
  mailbox: { burst: 10, perHour: 10 },
  create: { burst: 300, perHour: 600 },
  import: { burst: 1000, perHour: 3600 },
  think: { burst: 120, perHour: 1800 },
  chat: { burst: 100, perHour: 3600 },
  export: { burst: 10, perHour: 30 },
} as const
export type Rate = keyof typeof RATES

declare module 'fastify' {
  interface FastifyContextConfig {
    /** A stricter rate than that of every request. Routes that name the same one share it. */
    rate?: Rate
  }
}

/** For each rate. Past this, the client that has been quiet for longest is forgotten. */
const REMEMBERED = 20_000

/** What one client has left of one rate. */
export interface Allowance {
  left: number
  at: number
}

/** Token buckets, which each server keeps for itself. */
export class Rates {
  private readonly allowances: Partial<Record<Rate, LRUCache<string, Allowance>>> = {}

  constructor(
    readonly on: boolean,
    private readonly clock: { now(): number },
  ) {}

  /** Counts one use by `client`, or refuses it. */
  take(rate: Rate, client: string): void {
    if (!this.on) return
    const known = (this.allowances[rate] ??= new LRUCache({ max: REMEMBERED }))
    let allowance = known.get(client)
    if (!allowance) known.set(client, (allowance = this.full(rate)))
    const retryAfter = this.spend(rate, allowance)
    if (retryAfter > 0)
      throw new Refusal('rate-limited', `Too many requests. Try again in ${retryAfter} s.`, {
        retryAfter,
      })
  }

  full(rate: Rate): Allowance {
    return { left: RATES[rate].burst, at: this.clock.now() }
  }

  /** Returns 0, or the seconds to wait. A refused use costs nothing. */
  spend(rate: Rate, allowance: Allowance): number {
    if (!this.on) return 0
    const { burst, perHour } = RATES[rate]
    const now = Math.max(this.clock.now(), allowance.at)
    allowance.left = Math.min(burst, allowance.left + ((now - allowance.at) * perHour) / 3_600_000)
    allowance.at = now
    if (allowance.left < 1) return Math.ceil(((1 - allowance.left) * 3600) / perHour)
    allowance.left--
    return 0
  }
}
