import type { Transition, Result, Seat } from '@nobunaga/engine'
import { changeOf, NOTABLE, rounded } from '../judge/figures.ts'
import { lossAt, markOf, type Entry } from './account.ts'
import type { Defeat, GraphPoint, Split, Swing } from './facts.ts'
import { swingOf } from './swings.ts'

const HOPELESS = 0.05
const REBOUND = 0.1

/** The split says what is to blame, and the account where that did the most harm. */
export function defeatOf(
  split: Split,
  result: Result,
  graph: readonly GraphPoint[],
  account: readonly Entry[],
  outcomes: readonly Transition[],
): Defeat {
  const { seat } = split
  const chances = graph.map((point) => point.chances[seat]!)
  const hopelessFrom = chances.findLastIndex((chance) => chance >= HOPELESS) + 1

  const blame = largestLoss(split)
  const blamed = account.filter(
    ({ type, moment }) => blame === (type === 'cards' ? type : moment.move.seat),
  )
  // Of equal falls, the later one was not made good.
  const worst = (blame === seat ? costliestMarks : largestFalls)(blamed.reverse(), seat)[0]
  const swing = worst ? swingOf(worst, seat, outcomes) : null

  const competed = outcomes[0]!.game.rules.victory === 'top-general'
  const beatenBy = competed ? (result.winners[0] ?? 'nobunaga') : 'nobunaga'
  const toBeat = beatenBy === 'nobunaga' ? result.nobunaga : result.scores[beatenBy]!
  return {
    seat,
    blame,
    swing,
    decisive: !!swing && swing.after.chances[seat]! < HOPELESS && hopelessFrom <= swing.move,
    rebound: swing && reboundAfter(swing, chances),
    hopelessFrom,
    beatenBy,
    behind: toBeat - result.scores[seat]!,
  }
}

/** In the order of their player's worst moves, so that the verdict names the first of those. */
function costliestMarks(entries: readonly Entry[]): Entry[] {
  return entries.filter(markOf).sort((a, b) => lossAt(b.moment).loss - lossAt(a.moment).loss)
}

function largestFalls(entries: readonly Entry[], seat: Seat): Entry[] {
  return entries
    .filter((entry) => changeOf(entry, seat) <= -NOTABLE)
    .sort((a, b) => changeOf(a, seat) - changeOf(b, seat))
}

/** A player answers for their orders too. The cards come last, so a tie is not put down to them. */
function largestLoss({ seat, cards, own, orders, others }: Split): Defeat['blame'] {
  const parts = [...others.with(seat, rounded(own + orders)), cards]
  const least = Math.min(...parts)
  if (least > -NOTABLE) return null
  const part = parts[seat] === least ? seat : parts.indexOf(least)
  return part === others.length ? 'cards' : part
}

function reboundAfter(swing: Swing, chances: readonly number[]): Defeat['rebound'] {
  const chance = Math.max(...chances.slice(swing.move))
  if (chance < swing.after.chances[swing.subject]! + REBOUND) return null
  return { n: chances.indexOf(chance, swing.move), chance }
}
