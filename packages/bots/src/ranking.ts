import { FACTIONS, playerAt } from '@nobunaga/engine'
import type { Position, Ranking, Seat, Wish } from '@nobunaga/engine'
import { held, isSingle, members, type Pile } from './compact/pile.ts'
import { legal, play, TAKE_LEADER } from './compact/play.ts'
import { BATTLE, FINISHED, PREPARATION, State } from './compact/state.ts'
import { Random } from './random.ts'
import { Playout } from './search/playout.ts'
import { APPEAL_SCALE } from './search/weights.ts'

/** A choice that the player may come to face, with how much worse than the best each move looks. */
interface Dilemma {
  readonly moves: number
  readonly hand: Pile
  readonly regrets: readonly number[]
}

interface Line {
  readonly move: number
  readonly upTo: number
}

const FUTURES = 80
const NO_CAP = 31
const CAPS = [NO_CAP, 3, 2]
/** The regret of a turn at which nothing fits. It holds up the table, so caps must seldom cause it. */
const STALL = 12 * APPEAL_SCALE
/** What a cap must save in an average future to be worth the player's reading it. */
const CAP_PRICE = APPEAL_SCALE / 4

/**
 * A standing order to start from, for the preparation in progress or the next: the ranking that
 * agrees best with the bots' instinct over sampled futures. It names every faction and the leader
 * card, and every attack.
 */
export function suggestRanking(position: Position, seat: Seat): Ranking {
  const { scored } = playerAt(position, seat)
  const { picks, attacks } = foresee(position, seat)
  const values = FACTIONS.map(
    (faction) => position.rules.cards[faction][scored.includes(faction) ? 'second' : 'first'],
  )
  const byValue = [...FACTIONS.keys()]
    .sort((a, b) => values[b]! - values[a]!)
    .map((move) => ({ move, upTo: NO_CAP }))
  return {
    wishes: improve([...byValue, { move: TAKE_LEADER, upTo: NO_CAP }], picks, CAPS).map(wishOf),
    attacks: improve(byValue, attacks, []).map(({ move }) => FACTIONS[move]!),
  }
}

function wishOf({ move, upTo }: Line): Wish {
  if (move === TAKE_LEADER) return { pick: 'leader' }
  return { pick: FACTIONS[move]!, ...(upTo !== NO_CAP && { upTo }) }
}

function foresee(position: Position, seat: Seat): { picks: Dilemma[]; attacks: Dilemma[] } {
  const [root, state] = [new State(position), new State(position)]
  const playout = new Playout(state)
  const random = new Random(root.hash())
  const campaign = root.phase === BATTLE ? 2 : root.campaign
  const picks: Dilemma[] = []
  const attacks: Dilemma[] = []
  for (let future = 0; future < FUTURES; future++) {
    state.copy(root)
    random.shuffle(state.deck)
    for (; state.phase !== FINISHED; play(state, playout.favourite())) {
      if (state.turn !== seat || isSingle(legal(state))) continue
      if (state.phase === BATTLE) attacks.push(dilemma(playout))
      else if (state.phase === PREPARATION && state.campaign === campaign)
        picks.push(dilemma(playout))
    }
  }
  return { picks, attacks }
}

function dilemma(playout: Playout): Dilemma {
  const { state, instinct } = playout
  const moves = legal(state)
  const best = instinct.appeal(playout.favourite())
  const regrets = Array<number>(7).fill(0)
  for (const move of members(moves)) regrets[move] = best - instinct.appeal(move)
  return { moves, hand: state.hands[state.turn]!, regrets }
}

/** Takes each line out in turn, and puts it back at the place and with the cap that do best. */
function improve(start: Line[], dilemmas: readonly Dilemma[], caps: readonly number[]): Line[] {
  let best = start
  let least = regret(best, dilemmas)
  for (const { move } of [...start, ...start]) {
    const others = best.filter((line) => line.move !== move)
    for (const upTo of move === TAKE_LEADER || caps.length === 0 ? [NO_CAP] : caps)
      for (let place = 0; place <= others.length; place++) {
        const lines = others.toSpliced(place, 0, { move, upTo })
        const cost = regret(lines, dilemmas)
        if (cost < least) [best, least] = [lines, cost]
      }
  }
  return best
}

function regret(lines: readonly Line[], dilemmas: readonly Dilemma[]): number {
  let sum = FUTURES * CAP_PRICE * lines.filter(({ upTo }) => upTo !== NO_CAP).length
  for (const dilemma of dilemmas) sum += regretAt(lines, dilemma)
  return sum
}

function regretAt(lines: readonly Line[], { moves, hand, regrets }: Dilemma): number {
  for (let place = 0; place < lines.length; place++) {
    const { move, upTo } = lines[place]!
    if ((moves >> move) & 1 && held(hand, move) < upTo) return regrets[move]!
  }
  return STALL
}
