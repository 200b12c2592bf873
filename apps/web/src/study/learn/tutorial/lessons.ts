import { candidates, forcedMove, type Phase } from '@nobunaga/engine'
import { happeningOf, type Step } from '../../../board/steps.ts'
import { tieLoser } from '../../../board/words/reasons.ts'
import { LEARNER } from '../../../play/teaching/deal.ts'

export function learnerChooses({ position }: Step): boolean {
  return position.turn === LEARNER && !forcedMove(position)
}

const choosesIn = (phase: Phase, step: Step): boolean =>
  step.position.phase === phase && learnerChooses(step)

/** Each is taught once, at the first step that shows it and has no earlier lesson to teach. */
const OCCASIONS = {
  pair: (step) => choosesIn('opening', step),
  market: (step) => step.position.phase === 'preparation',
  figures: (step) => choosesIn('preparation', step) && step.position.campaign === 1,
  plan: (step) => !!happeningOf(step, 'card-planned'),
  leader: (step) => choosesIn('preparation', step) && step.position.leaderCardInMarket,
  leftOver: (step) => choosesIn('preparation', step),
  values: (step) => step.position.phase === 'preparation',
  sealing: ({ position }) =>
    position.phase === 'preparation' &&
    position.round > 2 &&
    position.turn !== LEARNER &&
    candidates(position, LEARNER).length > 0,
  battle: (step) => step.position.campaign === 1 && !!happeningOf(step, 'battle-began'),
  second: ({ position }) => position.campaign === 2 && position.phase === 'preparation',
  lastBattle: (step) => step.position.campaign === 2 && step.position.phase === 'battle',
  target: (step) => choosesIn('battle', step),
  scored: (step) => !!happeningOf(step, 'attack'),
  tie: (step) => step.happened.some((one) => one.type === 'attack' && tieLoser(one)),
  passing: (step) => !!happeningOf(step, 'attack'),
} satisfies Record<string, (step: Step) => boolean>

export type Lesson = keyof typeof OCCASIONS
export const LESSONS = Object.keys(OCCASIONS) as Lesson[]

/** The lessons that a step could teach. */
export function lessonsAt(step: Step): Lesson[] {
  return step.position.phase === 'finished' ? [] : LESSONS.filter((one) => OCCASIONS[one](step))
}

/** The lesson of each step, whichever way the learner has played. */
export function lessonsOf(steps: readonly Step[]): (Lesson | undefined)[] {
  const untaught = new Set(LESSONS)
  return steps.map((step) => {
    const lesson = lessonsAt(step).find((lesson) => untaught.has(lesson))
    if (lesson) untaught.delete(lesson)
    return lesson
  })
}
