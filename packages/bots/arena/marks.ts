import { sameMove, type GameRecord } from '@nobunaga/engine'
import { ERRORS, judgeGame, judgeStretch, JUDGE_VERSION, JUDGE_WORK } from '../src/index.ts'
import { MISTAKE, stretchesOf, summarise, type Choice, type JudgedStep } from '../src/index.ts'
import type { Cache } from './cache.ts'
import { share, type Share } from './statistics.ts'

/** A choice as the judge sees it with its usual work, and with ten times that on other decks. */
export interface Opinion {
  readonly usual: Choice
  readonly deep: Choice
}

/** A judge's marks and errors, set against a deeper look at the same moves. */
export interface Reliability {
  /** Of its marks, those that lose 10 points on the deeper look, and those that lose under 5. */
  readonly upheld: Share
  readonly wrong: Share
  /** Of the moves that lose 10 points on the deeper look, those that it marks. */
  readonly found: Share
  /** Of its tables' chances, those within two standard errors of the deeper ones. */
  readonly covered: Share
}

const DEEPER = 10
const GLANCE = JUDGE_WORK / 20
const SUSPECT = 0.1
/** A chance that both looks put this near to 0 or 1 would agree too easily. */
const DECIDED = 0.05

export function judgedSteps(
  record: GameRecord,
  cache: Cache,
  work = JUDGE_WORK,
  stretches = stretchesOf(record),
): JudgedStep[] {
  return stretches.flatMap(({ from }) =>
    cache(`judge-${JUDGE_VERSION}`, [record, from, work], () => judgeStretch(record, from, work)),
  )
}

/** For the sampled stretches that may hold a mistake, at a glance. All would cost too much. */
export function opinionsOn(record: GameRecord, cache: Cache): Opinion[] {
  const suspects = summarise(record, judgeGame(record, GLANCE)).choices.filter(
    ({ exact, loss }) => !exact && loss >= SUSPECT,
  )
  const stretches = stretchesOf(record).filter(({ from, to }) =>
    suspects.some(({ move }) => from < move && move <= to),
  )
  const choicesWith = (work: number): readonly Choice[] =>
    summarise(record, judgedSteps(record, cache, work, stretches)).choices
  const deep = choicesWith(DEEPER * JUDGE_WORK)
  return choicesWith(JUDGE_WORK).map((usual, at) => ({ usual, deep: deep[at]! }))
}

export function reliability(opinions: readonly Opinion[]): Reliability {
  const isMistake = ({ deep }: Opinion): boolean => deep.loss >= MISTAKE
  const isMarked = ({ usual }: Opinion): boolean => usual.mark !== null
  const marks = opinions.filter(isMarked)
  return {
    upheld: share(marks, isMistake),
    wrong: share(marks, ({ deep }) => deep.loss < MISTAKE / 2),
    found: share(opinions.filter(isMistake), isMarked),
    covered: share(opinions.flatMap(gapsIn), (gap) => gap <= ERRORS),
  }
}

/** How far each open chance of a table is from the deeper one, in their standard errors together. */
function gapsIn({ usual, deep }: Opinion): number[] {
  return usual.alternatives.flatMap(({ move, chances, errors }) => {
    const other = deep.alternatives.find((one) => sameMove(one.move, move))!
    return chances.flatMap((chance, seat) => {
      const deeper = other.chances[seat]!
      if (Math.max(chance, deeper) < DECIDED || Math.min(chance, deeper) > 1 - DECIDED) return []
      return Math.abs(chance - deeper) / Math.hypot(errors[seat]!, other.errors[seat]!)
    })
  })
}
