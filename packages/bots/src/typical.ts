import { forcedMove, isSolvable, play, resultOf, shuffled } from '@nobunaga/engine'
import type { Attack, Game, Move, RecordedMove, Seat, Transition } from '@nobunaga/engine'
import { State } from './compact/state.ts'
import type { Difference } from './judge/findings.ts'
import { Random } from './random.ts'
import { bestMove } from './search/best-move.ts'

/** For each move of a line, in the units of `Tree.spent`. */
const WORK = 2000
/** How many orders of the undrawn cards are tried at most. */
const DECKS = 40
/** With no score to look for, the middle one of so many orders is taken. */
const SAMPLE = 9

/** Two moves of one position, of which the judge has found one better for a seat. */
export interface TwoWays {
  /** With the cards that its deck held. */
  readonly game: Game
  readonly subject: Seat
  /** How each line begins: with its move, and any that are known to follow. */
  readonly better: readonly Move[]
  readonly worse: readonly Move[]
  /** The score that the judge gives as its reason. */
  readonly score?: Score
}

type Score = Pick<Difference, 'who' | 'faction' | 'value'>

export interface TypicalLine {
  readonly moves: readonly RecordedMove[]
  /** What each move led to. */
  readonly steps: readonly Transition[]
  /** The attack at which the score is made, or missed. None if the faction is not attacked. */
  readonly telling?: Attack
}

export interface TypicalLines {
  readonly better: TypicalLine
  readonly worse: TypicalLine
  /** They draw the cards that the game's deck held. Either way, both draw the same. */
  readonly ownDeck: boolean
  /** The score is made in just one of them. Without it, they go on to the end of the game. */
  readonly score?: Score
}

/**
 * Plays both moves out by good play, on one order of the cards in which the judge's reason shows.
 * The game's own order comes first. No player sees the cards coming.
 */
export function typicalLines(ways: TwoWays): TypicalLines {
  const { game, score } = ways
  const exact = isSolvable(game)
  const random = new Random(new State(game).hash())
  const tried: TypicalLines[] = []
  for (let n = 0; n < (exact ? 1 : score ? DECKS : SAMPLE); n++) {
    const deck = n === 0 ? game.deck : shuffled(game.deck, (bound) => random.below(bound))
    const whole = {
      better: playOut({ ...game, deck }, ways.better),
      worse: playOut({ ...game, deck }, ways.worse),
      ownDeck: n === 0,
    }
    const shown = score && showing(whole, ways, score, exact)
    if (exact) return shown ?? whole
    if (shown && gap(whole, ways) > 0) return shown
    tried.push(whole)
  }
  const sorted = tried.toSorted((a, b) => gap(a, ways) - gap(b, ways))
  const agreeing = sorted.filter((lines) => gap(lines, ways) > 0)
  return middle(agreeing.length > 0 ? agreeing : sorted)
}

const middle = <T>(items: readonly T[]): T => items[items.length >> 1]!

function playOut(start: Game, opening: readonly Move[]): TypicalLine {
  const moves: RecordedMove[] = []
  const steps: Transition[] = []
  for (let game = start; game.turn !== null; game = steps.at(-1)!.game) {
    const move = opening[moves.length] ?? forcedMove(game) ?? bestMove(game, WORK)
    moves.push({ seat: game.turn, ...move })
    steps.push(play(game, move))
  }
  return { moves, steps }
}

/** How far the subject ends ahead of whoever they have to beat. */
function leadIn({ steps }: TypicalLine, subject: Seat): number {
  const { game } = steps.at(-1)!
  const { scores, nobunaga } = resultOf(game)
  const rivals = game.rules.victory === 'top-general' ? scores.toSpliced(subject, 1) : []
  return scores[subject]! - Math.max(nobunaga, ...rivals)
}

function gap({ better, worse }: TypicalLines, { subject }: TwoWays): number {
  return leadIn(better, subject) - leadIn(worse, subject)
}

function attacksIn({ steps }: TypicalLine): Attack[] {
  return steps.flatMap(({ happened }) => happened.filter((one) => one.type === 'attack'))
}

/** The lines up to the score, if it is made only where the judge expects it. Exact ones stay whole. */
function showing(
  lines: TypicalLines,
  { subject }: TwoWays,
  score: Score,
  exact: boolean,
): TypicalLines | undefined {
  const { who, faction, value } = score
  const madeIn = (line: TypicalLine): Attack | undefined =>
    attacksIn(line).find(
      (attack) =>
        attack.faction === faction &&
        attack.ranking.some((rank) => rank.who === who && rank.scored === value),
    )
  const own = who === subject
  const made = madeIn(own ? lines.better : lines.worse)
  if (!made || madeIn(own ? lines.worse : lines.better)) return undefined

  function cut(line: TypicalLine, campaign: number): TypicalLine {
    const battle = attacksIn(line).filter((attack) => attack.campaign === campaign)
    const telling = battle.find((attack) => attack.faction === faction)
    if (exact) return { ...line, telling }
    const last = telling ?? battle.at(-1)!
    const length = line.steps.findIndex(({ happened }) => happened.includes(last)) + 1
    return { moves: line.moves.slice(0, length), steps: line.steps.slice(0, length), telling }
  }
  const { campaign } = made
  return { ...lines, score, better: cut(lines.better, campaign), worse: cut(lines.worse, campaign) }
}
