import type { Move, Position } from '@nobunaga/engine'
import { inject, type InjectionKey, type Ref } from 'vue'
import type { Step } from './steps.ts'
import type { Voice } from './words/names.ts'

/** What every part of one board shares. */
export interface Sitting {
  readonly step: Step
  readonly position: Position
  readonly voice: Voice
  /** Whether the viewer may be told what every hand holds. */
  readonly counted: boolean
  readonly legalMoves: readonly Move[]
  readonly chosen: Move | undefined
  readonly marks: Readonly<Record<string, string>>
  readonly choose: (move: Move, event: MouseEvent) => void
}

export const SITTING: InjectionKey<Readonly<Ref<Sitting>>> = Symbol('sitting')

export function useSitting(): Readonly<Ref<Sitting>> {
  const sitting = inject(SITTING)
  if (!sitting) throw new Error('This part belongs inside a GameBoard')
  return sitting
}
