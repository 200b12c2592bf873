import { RATES, Refusal, type Rate } from '@nobunaga/protocol'
import { LRUCache } from 'lru-cache'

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
    const now = this.clock.now()
    // A clock that is set back takes nothing away, and counts on from where it then is.
    const passed = Math.max(now - allowance.at, 0)
    allowance.left = Math.min(burst, allowance.left + (passed * perHour) / 3_600_000)
    allowance.at = now
    if (allowance.left < 1) return Math.ceil(((1 - allowance.left) * 3600) / perHour)
    allowance.left--
    return 0
  }
}
