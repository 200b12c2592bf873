import { nextLeader, scorers } from '../compact/attack.ts'
import { held, lowest } from '../compact/pile.ts'
import { NOBUNAGA, type State } from '../compact/state.ts'

const SLOT_BITS = 7

/** The cells of a row: who holds what, who has scored the faction, and whether the lead matters. */
const HOLDINGS = 0
const SCORED = 1
export const CONTESTED = 2
/** Then, each by the leader's seat: the points in two numbers, and who leads next. */
export const LOW = 3
export const HIGH = LOW + 5
export const NEXT = HIGH + 5
const ROW = NEXT + 5

/**
 * What an attack of the second battle pays under each leader. Points travel in two numbers, a byte
 * for each contender: seats 0 to 2 in `LOW`, the others and Nobunaga in `HIGH`. A player can have 240
 * at most. The battles of one search differ in a few cards, so most rows are there already.
 */
export class Payoffs {
  readonly cells = new Int32Array((6 * ROW) << SLOT_BITS)

  constructor(private readonly state: State) {}

  /** Where the faction's row begins. It holds until that faction is asked for again. */
  rowOf(faction: number): number {
    const { cells, state } = this
    let holdings = held(state.plan, faction)
    let scored = (state.scored[NOBUNAGA]! >> faction) & 1
    for (let seat = 0; seat < state.players; seat++) {
      holdings = (holdings << 5) | held(state.hands[seat]!, faction)
      scored = (scored << 1) | ((state.scored[seat]! >> faction) & 1)
    }
    const slot = Math.imul(holdings ^ (scored << 24), 0x9e3779b1) >>> (32 - SLOT_BITS)
    const row = ROW * ((faction << SLOT_BITS) | slot)
    if (cells[row + HOLDINGS] === holdings && cells[row + SCORED] === scored) return row
    cells[row + HOLDINGS] = holdings
    cells[row + SCORED] = scored
    this.tabulate(faction, row)
    return row
  }

  private tabulate(faction: number, row: number): void {
    const { cells, state } = this
    let before = 0
    cells[row + CONTESTED] = 0
    for (let leader = 0; leader < state.players; leader++) {
      const scoring = scorers(state, faction, leader)
      if (leader > 0 && scoring !== before) cells[row + CONTESTED] = 1
      before = scoring
      let low = 0
      let high = 0
      for (let rest = scoring; rest !== 0; rest &= rest - 1) {
        const who = lowest(rest)
        if (who < 3) low += state.value(who, faction) << (8 * who)
        else high += state.value(who, faction) << (8 * (who - 3))
      }
      cells[row + LOW + leader] = low
      cells[row + HIGH + leader] = high
      cells[row + NEXT + leader] = nextLeader(state, scoring, leader)
    }
  }
}
