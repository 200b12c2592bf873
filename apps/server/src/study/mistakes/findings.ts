import type { Choice, ChoiceSwing, JudgedMove, Review } from '@nobunaga/bots'
import { replay, type GameRecord, type Seat } from '@nobunaga/engine'
import { performanceOf, STAGES, wasChosen } from '@nobunaga/protocol'
import type { MistakeKind, Stage, Stakes } from '@nobunaga/protocol'

export type StakesByStage = Readonly<Record<Stage, Stakes>>

/** All that is needed to judge a retry, and to say why. */
export interface MistakeFacts {
  /** Every legal move, best first. */
  readonly moves: readonly Pick<JudgedMove, 'move' | 'win' | 'error'>[]
  readonly swing: ChoiceSwing
}

export interface PlayerFindings {
  readonly stages: StakesByStage
  readonly mistakes: { move: number; kind: MistakeKind; cost: number; facts: MistakeFacts }[]
}

/** What a complete review says of the choices that one seat's player made themselves. */
export function findingsOf(record: GameRecord, review: Review, seat: Seat): PlayerFindings {
  const { steps } = replay(record)
  const own = review.choices.filter(({ move, inherited }) => {
    const made = record.moves[move - 1]
    return made?.seat === seat && wasChosen(made) && !inherited
  })

  function stageOf({ move, played }: Choice): Stage {
    if (played.type === 'take-pair') return 'opening'
    const campaign = steps[move - 1]?.game.campaign ?? 1
    return `${played.type === 'attack' ? 'battle' : 'preparation'}${campaign}`
  }

  const stages = STAGES.map((stage) => {
    const { choices, stake, lost } = performanceOf(own.filter((one) => stageOf(one) === stage))
    return [stage, { choices, stake, lost }]
  })
  const mistakes = own.flatMap(({ move, mark, loss, alternatives, swings }) => {
    const swing = swings.find(({ subject }) => subject === seat)
    if (!mark || !swing) return []
    const moves = alternatives.map(({ move, win, error }) => ({ move, win, error }))
    return { move, kind: kindOf(swing), cost: loss, facts: { moves, swing } }
  })
  return { stages: Object.fromEntries(stages) as StakesByStage, mistakes }
}

export function kindOf({ played, instead, differences: [main] }: ChoiceSwing): MistakeKind {
  if (played.type === 'attack') return 'attack'
  if (played.type === 'take-leader') return 'leadTaken'
  if (instead.type === 'take-leader') return 'leadLeft'
  return main?.who === 'nobunaga' && main.played > main.instead ? 'nobunaga' : 'cards'
}
