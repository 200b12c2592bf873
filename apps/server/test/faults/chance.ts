import { createHash } from 'node:crypto'
import { setTimeout as sleep } from 'node:timers/promises'

/** A seed fixes the faults and the players' habits. Timing and the deals still differ run by run. */
export class Chance {
  private draws = 0

  constructor(private readonly seed: string) {}

  below(count: number) {
    return (
      createHash('sha256').update(`${this.seed} ${this.draws++}`).digest().readUInt32BE() % count
    )
  }

  oneIn(count: number) {
    return this.below(count) === 0
  }

  pick<T>(items: readonly T[]) {
    return items[this.below(items.length)]!
  }

  pause(least: number, most: number) {
    return sleep(least + this.below(most - least))
  }
}
