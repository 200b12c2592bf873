import { leftOf, nextLeader, scorers } from '../compact/attack.ts'
import { bitCount, factionsOf, held, lowest } from '../compact/pile.ts'
import { TAKE_LEADER } from '../compact/play.ts'
import { NOBUNAGA, OPENING, PREPARATION, type State } from '../compact/state.ts'

// Where each table of weights begins. Its size is the product of what selects a row, and the row.
const COLUMN = 0
const LEADER = COLUMN + 2 * 3
const ATTACK = LEADER + 6 * 4 * 3
const SUCCESSOR = ATTACK + 3 * 4
const CARD = SUCCESSOR + 3 * 5
const RACE = CARD + 6 * 2 * 4 * 4 * 3
const THREAT = RACE + 2 * 2 * 3 * 27 * 2
const SUPPLY = THREAT + 2 * 2 * 4 * 4 * 3 * 2
export const WEIGHT_COUNT = SUPPLY + 2 * 4 * 3 * 2

/** Card values are scaled so that the table's average value is this, whatever the table. */
export const UNIT = 16

/**
 * How good a move looks without any search: a sum of fitted weights, chosen by what the mover, the
 * rivals and Nobunaga hold of the faction, times what is at stake. It never reads the deck.
 */
export class Instinct {
  private readonly stakes: Int32Array

  constructor(
    protected readonly state: State,
    protected readonly weights: Int32Array,
  ) {
    const total = state.totalValue || 1
    this.stakes = state.values.map((value) => Math.round((12 * UNIT * value) / total))
  }

  appeal(move: number): number {
    if (this.state.phase === PREPARATION)
      return move === TAKE_LEADER ? this.leaderCard() : this.card(move)
    return this.state.phase === OPENING ? this.column(move) : this.attack(move)
  }

  /** Fitting overrides this, to see which weights a move used. */
  protected term(weight: number, amount: number): number {
    return this.weights[weight]! * amount
  }

  private stake(who: number, faction: number): number {
    return this.stakes[2 * faction + ((this.state.scored[who]! >> faction) & 1)]!
  }

  /** The campaign, and whether its preparation has no, one or more rounds to come. */
  private stage(): number {
    return 3 * (this.state.campaign - 1) + Math.min(this.state.roundsLeft, 2)
  }

  private column(column: number): number {
    const factions = factionsOf(this.state.columns[column]!)
    const row = COLUMN + 3 * (bitCount(factions) - 1)
    let appeal = this.term(row, UNIT)
    for (let rest = factions; rest !== 0; rest &= rest - 1) {
      const first = 2 * lowest(rest)
      appeal +=
        this.term(row + 1, this.stakes[first]!) + this.term(row + 2, this.stakes[first + 1]!)
    }
    return appeal
  }

  private leaderCard(): number {
    const { turn, hands, plan, market, turnsTaken } = this.state
    let tied = 0
    for (let rest = factionsOf(plan); rest !== 0; rest &= rest - 1) {
      const faction = lowest(rest)
      if (held(hands[turn]!, faction) === held(plan, faction)) tied += this.stake(turn, faction)
    }
    const row = LEADER + 3 * (4 * this.stage() + turnsTaken - 1)
    const variety = UNIT * bitCount(factionsOf(market))
    return this.term(row, UNIT) + this.term(row + 1, tied) + this.term(row + 2, variety)
  }

  private card(faction: number): number {
    const { turn, hands, players, turnsTaken, leader, opener, campaign, market } = this.state
    const own = held(hands[turn]!, faction)
    const plan = held(this.state.plan, faction)
    let farAhead = 0
    let ahead = 0
    let level = 0
    let overPlan = 0
    let atPlan = 0
    for (let seat = 0; seat < players; seat++) {
      const cards = held(hands[seat]!, faction)
      overPlan += (plan - cards) >>> 31
      atPlan += +(cards === plan)
      farAhead += (own + 1 - cards) >>> 31
      ahead += +(cards === own + 1)
      level += +(cards === own)
    }
    // The last to pick also decides which card joins the plan.
    const last = +(turnsTaken >= (leader === opener ? players - 1 : players))
    const mine = this.stake(turn, faction)
    const his = this.stake(NOBUNAGA, faction)
    const ownRow = Math.min(own, 3)
    const planRow = Math.min(plan, 3)
    const rivals = 9 * Math.min(farAhead, 2) + 3 * Math.min(ahead, 2) + Math.min(level - 1, 2)
    const blockers = 3 * Math.min(overPlan, 3) + Math.min(atPlan, 2)
    const card = CARD + 3 * (16 * (2 * this.stage() + last) + 4 * ownRow + planRow)
    const race =
      RACE + 2 * (27 * (6 * (campaign - 1) + 3 * +(plan > 0) + Math.min(own, 2)) + rivals)
    const threat = THREAT + 2 * (12 * (8 * (campaign - 1) + 4 * last + planRow) + blockers)
    const copies = Math.min(held(market, faction), 3) - 1
    const supply = SUPPLY + 2 * (3 * (4 * (campaign - 1) + planRow) + copies)
    // What the faction pays later in the first campaign, and what it pays him now in the second.
    const other = campaign === 1 ? this.stakes[2 * faction + 1]! : his
    return (
      this.term(card, UNIT) +
      this.term(card + 1, mine) +
      this.term(card + 2, other) +
      this.term(race, UNIT) +
      this.term(race + 1, mine) +
      this.term(threat, UNIT) +
      this.term(threat + 1, his) +
      this.term(supply, UNIT) +
      this.term(supply + 1, other)
    )
  }

  /** An attack is urgent where it would go otherwise under the next player's lead. */
  private attack(faction: number): number {
    const { state } = this
    const { turn, players } = state
    const now = scorers(state, faction, turn)
    const later = scorers(state, faction, leftOf(state, turn))
    const left = Math.min(bitCount(factionsOf(state.plan)), 4) - 2
    const successor = (nextLeader(state, now, turn) + players - turn) % players
    const row = ATTACK + 4 * Math.max(left, 0)
    let appeal = this.term(SUCCESSOR + 5 * Math.max(left, 0) + successor, UNIT)
    for (let rest = now ^ later; rest !== 0; rest &= rest - 1) {
      const who = lowest(rest)
      const stake = (now >> who) & 1 ? this.stake(who, faction) : -this.stake(who, faction)
      appeal += this.term(row + (who === turn ? 0 : who === NOBUNAGA ? 1 : 2), stake)
    }
    return appeal + this.term(row + 3, UNIT * ((now >> turn) & 1))
  }
}
