import {
  bareMove,
  type GameRecord,
  type Move,
  type Position,
  type RecordedMove,
} from '@nobunaga/engine'
import type { PuzzleAnswer } from '@nobunaga/protocol'
import { computed, reactive, shallowRef } from 'vue'
import { stepsOf, type Step } from '../../board/steps.ts'

/** An answer, with the number of moves that had been made since the puzzle's position. */
export interface Given extends PuzzleAnswer {
  readonly after: number
}

export interface Attempt {
  /** The whole game, as far as it has been played. */
  readonly steps: readonly Step[]
  /** Only the last can be wrong. */
  readonly answers: readonly Given[]
  play(move: Move): Promise<void>
  /** Takes back all but so many answers. */
  keep(count: number): void
}

/** A position that is played out against the replies that `ask` gives. */
export function useAttempt(
  record: GameRecord,
  ask: (position: Position, move: Move, isFirst: boolean) => Promise<PuzzleAnswer | undefined>,
): Attempt {
  const answers = shallowRef<readonly Given[]>([])
  const moves = computed((): RecordedMove[] => answers.value.flatMap(({ line }) => line))
  const steps = computed(() => stepsOf({ ...record, moves: [...record.moves, ...moves.value] }))

  async function play(move: Move): Promise<void> {
    const before = answers.value
    const after = moves.value
    const { position } = steps.value.at(-1) as Step
    const answer = await ask(position, bareMove(move), after.length === 0)
    if (answer && answers.value === before)
      answers.value = [...before, { ...answer, after: after.length }]
  }

  const keep = (count: number): void => void (answers.value = answers.value.slice(0, count))
  return reactive({ steps, answers, play, keep })
}
