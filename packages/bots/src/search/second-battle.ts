import { factionsOf, isSingle, lowest, members, type Bits } from '../compact/pile.ts'
import { FINISHED, NOBUNAGA, type State } from '../compact/state.ts'
import { mix } from '../random.ts'
import { CONTESTED, HIGH, LOW, NEXT, Payoffs } from './payoffs.ts'

const MEMORY_BITS = 9

/** Solves the second battle, fast enough to end every playout. Points are packed as in `Payoffs`. */
export class SecondBattle {
  private readonly payoffs: Payoffs
  /** Each faction's row of the payoffs. */
  private readonly rows = new Int32Array(6)
  /** The factions whose scorers depend on who leads. */
  private contested: Bits = 0
  private low = 0
  private high = 0
  /** Other orders of attack often meet again. An entry is a case, its points before, and after. */
  private readonly memory = new Int32Array(5 << MEMORY_BITS)
  private battles = 0
  private cases = 0

  constructor(private readonly state: State) {
    this.payoffs = new Payoffs(state)
  }

  /** Ends the game with the points that best play gives. Returns how many cases it looked at. */
  finish(): number {
    const { state } = this
    const factions = this.prepare()
    this.solve(factions, state.leader, this.low, this.high)
    for (let who = 0; who <= NOBUNAGA; who++) state.points[who] = this.pointsOf(who)
    state.phase = FINISHED
    return this.cases
  }

  /** The attacks of best play, in order. The state stays as it is. */
  line(): number[] {
    const { cells } = this.payoffs
    const attacks: number[] = []
    let factions = this.prepare()
    let { low, high } = this
    for (let { leader } = this.state; factions !== 0;) {
      const options = members(factions)
      const worths = options.map((faction) => {
        const at = this.rows[faction]! + leader
        const others = factions ^ (1 << faction)
        this.solve(others, cells[at + NEXT]!, low + cells[at + LOW]!, high + cells[at + HIGH]!)
        return this.worth(leader)
      })
      const best = options[worths.indexOf(Math.max(...worths))]!
      attacks.push(best)
      factions ^= 1 << best
      const at = this.rows[best]! + leader
      low += cells[at + LOW]!
      high += cells[at + HIGH]!
      leader = cells[at + NEXT]!
    }
    return attacks
  }

  /** Takes in the state's points, and returns the factions to be attacked. */
  private prepare(): Bits {
    const { points, plan } = this.state
    const factions = factionsOf(plan)
    this.contested = this.cases = 0
    if (++this.battles === 1 << 20) {
      this.battles = 1
      this.memory.fill(0)
    }
    for (let rest = factions; rest !== 0; rest &= rest - 1) {
      const faction = lowest(rest)
      const row = (this.rows[faction] = this.payoffs.rowOf(faction))
      this.contested |= this.payoffs.cells[row + CONTESTED]! << faction
    }
    this.low = points[0]! | (points[1]! << 8) | (points[2]! << 16)
    this.high = points[3]! | (points[4]! << 8) | (points[NOBUNAGA]! << 16)
    return factions
  }

  private solve(factions: Bits, leader: number, low: number, high: number): void {
    const { rows } = this
    const { cells } = this.payoffs
    this.cases++
    if ((factions & this.contested) === 0 || isSingle(factions)) {
      for (let rest = factions; rest !== 0; rest &= rest - 1) {
        const at = rows[lowest(rest)]! + leader
        low += cells[at + LOW]!
        high += cells[at + HIGH]!
      }
      this.low = low
      this.high = high
      return
    }
    const { memory } = this
    const key = (this.battles << 9) | (factions << 3) | leader
    const entry = 5 * (Math.imul(mix(low, high << 4) + key, 0x9e3779b1) >>> (32 - MEMORY_BITS))
    if (memory[entry] === key && memory[entry + 1] === low && memory[entry + 2] === high) {
      this.low = memory[entry + 3]!
      this.high = memory[entry + 4]!
      return
    }
    let best = -1
    let bestLow = 0
    let bestHigh = 0
    for (let rest = factions; rest !== 0; rest &= rest - 1) {
      const at = rows[lowest(rest)]! + leader
      const others = factions ^ (rest & -rest)
      this.solve(others, cells[at + NEXT]!, low + cells[at + LOW]!, high + cells[at + HIGH]!)
      const worth = this.worth(leader)
      if (worth <= best) continue
      best = worth
      bestLow = this.low
      bestHigh = this.high
    }
    memory[entry] = key
    memory[entry + 1] = low
    memory[entry + 2] = high
    memory[entry + 3] = this.low = bestLow
    memory[entry + 4] = this.high = bestHigh
  }

  private pointsOf(who: number): number {
    if (who === NOBUNAGA) return this.high >> 16
    return (who < 3 ? this.low >> (8 * who) : this.high >> (8 * (who - 3))) & 255
  }

  /** A win first, then the margin. */
  private worth(seat: number): number {
    const own = this.pointsOf(seat)
    const margin = own - (this.high >> 16)
    let wins = margin > 0
    if (this.state.topGeneral)
      for (let rival = 0; wins && rival < this.state.players; rival++)
        wins = this.pointsOf(rival) <= own
    return (wins ? 1024 : 512) + margin
  }
}
