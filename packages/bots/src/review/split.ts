import type { RecordedMove, Seat } from '@nobunaga/engine'
import { rounded } from '../judge.ts'
import type { GraphPoint, Split } from './facts.ts'
import type { Shift } from './swings.ts'

/** Each step of the graph is a choice, the cards, or the judge's own doing. */
export function splitOf(seat: Seat, graph: readonly GraphPoint[], shifts: readonly Shift[]): Split {
  const chosen = (counts: (move: RecordedMove) => boolean): number =>
    rounded(
      shifts
        .filter(({ type, moment }) => type === 'choice' && counts(moment.move))
        .reduce((sum, { changes }) => sum + changes[seat]!, 0),
    )
  const delegated = ({ cause }: RecordedMove): boolean => cause === 'order' || cause === 'clock'

  // Sampling errs as often up as down in what a market did, so even its small changes count.
  const cards = rounded(
    shifts
      .filter(({ type }) => type === 'cards')
      .reduce((sum, { before, after }) => sum + after.chances[seat]! - before.chances[seat]!, 0),
  )
  const { chances } = graph[0]!
  const [start, end] = [chances[seat]!, graph.at(-1)!.chances[seat]!]
  return {
    seat,
    start,
    end,
    cards,
    own: chosen((move) => move.seat === seat && !delegated(move)),
    orders: chosen((move) => move.seat === seat && delegated(move)),
    others: chances.map((_, other) => chosen((move) => move.seat === other && other !== seat)),
    noise: rounded(end - start - cards - chosen(() => true)),
  }
}
