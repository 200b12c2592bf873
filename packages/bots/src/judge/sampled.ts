import { sameMove, type Move, type Position } from '@nobunaga/engine'
import { members } from '../compact/pile.ts'
import { engineMove, legal, play } from '../compact/play.ts'
import { State } from '../compact/state.ts'
import { Decision } from './decision.ts'
import { differences, type Traced } from './differences.ts'
import { bestFirst, changeOf, judgedMove, NOTABLE, rounded } from './figures.ts'
import type { Contrast, Findings, JudgedMove } from './findings.ts'
import { Graph } from './graph.ts'
import { FIRST_LOOK, look } from './looks.ts'

/** The playouts of each move that a reason is drawn from, unless the move had fewer. */
const TRACED = 300

/**
 * Judges the positions from `first` on, up to the one whose move turns up cards. It goes backwards,
 * so each knows what the next one found. It is never told which cards came.
 */
export function judgeSampled(first: Position, moves: readonly Move[], work: number): Findings[] {
  const graph = new Graph(first, work)
  const roots = [new State(first)]
  const places = moves.map((move, at) => {
    const root = roots[at]!
    const next = new State(first)
    const options = members(legal(root))
    const place = options.findIndex((option) => sameMove(engineMove(root, option), move))
    next.copy(root)
    play(next, options[place]!)
    roots.push(next)
    return place
  })
  const backwards: Decision[] = []
  for (let at = moves.length - 1; at >= 0; at--)
    backwards.push(new Decision(graph, roots[at]!, FIRST_LOOK * work, places[at], backwards.at(-1)))

  look(graph, backwards, work)
  return backwards.reverse().map((decision) => findings(graph, decision))
}

function findings(graph: Graph, decision: Decision): Findings {
  const { root, node, odds, work } = decision
  const place = decision.played!
  const moves = decision.estimates.map((one, at) => judgedMove(root, node.moves[at]!, one))
  const { chances, errors, nobunaga } = decision.expected
  const expected = {
    chances: chances.map(rounded),
    errors: errors.map(rounded),
    nobunaga: rounded(nobunaga),
  }
  const sorted = moves.toSorted(bestFirst)
  const traces: Traced[] = []
  const traced = (at: number): Traced =>
    (traces[at] ??= { ...moves[at]!, trace: graph.trace(root, at, Math.max(...work) / 2, TRACED) })

  const contrasts = [...expected.chances.keys()].flatMap((subject): Contrast[] => {
    const change = changeOf({ before: expected, after: moves[place]! }, subject)
    if (Math.abs(change) < NOTABLE) return []
    // The likely move that does most to make the position's chance what it is.
    const pull = (move: JudgedMove, at: number): number =>
      odds[at]! * change * (moves[place]!.chances[subject]! - move.chances[subject]!)
    const pulls = moves.map(pull)
    const own = subject === root.turn && change < 0
    const other = own ? moves.indexOf(sorted[0]!) : pulls.indexOf(Math.max(...pulls))
    const found = differences(root, subject, traced(other), traced(place))
    const sequels = { instead: graph.sequel(root, other), played: graph.sequel(root, place) }
    return [{ subject, instead: moves[other]!.move, differences: found, line: null, sequels }]
  })
  return { seat: root.turn, exact: false, moves: sorted, expected, contrasts }
}
