import { factionsIn, leadChange, type Move, type Position, type Seat } from '@nobunaga/engine'
import type { Voice } from '@nobunaga/words'
import { inject, type InjectionKey, type Ref } from 'vue'
import type { Step } from './steps.ts'

/** A list that the viewer makes, or has sealed, ahead of their turn. */
export interface Ahead {
  readonly chooser: Seat
  /** What the board shows: the game as it stands, or a case that a battle may come to. */
  readonly position: Position
  readonly moves: readonly Move[]
  /** Best first. */
  readonly listed: readonly Move[]
  /** Takes the place of whose turn it is. */
  readonly question: string | undefined
  /** Without it, the list is only shown. */
  readonly tap: ((move: Move) => void) | undefined
  /** Every tap is a move of its own, however soon it follows the last. */
  readonly quick?: boolean
}

/** What a review calls a choice. */
export interface Tag {
  readonly kind: 'played' | 'better' | 'other'
  readonly text: string
}

/** What every part of one board shares. */
export interface Sitting {
  readonly step: Step
  readonly position: Position
  readonly voice: Voice
  /** Whether the viewer may be told what every hand holds. */
  readonly counted: boolean
  /** The game was cancelled at this position, so it is no one's turn. */
  readonly stopped: boolean
  /** The choices on offer, and whose they are. */
  readonly moves: readonly Move[]
  readonly chooser: Seat
  readonly ahead: Ahead | undefined
  readonly chosen: Move | undefined
  readonly marks: Readonly<Record<string, string>>
  readonly tags?: Readonly<Record<string, Tag>>
  readonly choose: (move: Move, event: MouseEvent) => void
  readonly focusPrompt: () => void
}

export const SITTING: InjectionKey<Readonly<Ref<Sitting>>> = Symbol('sitting')

export function useSitting(): Readonly<Ref<Sitting>> {
  const sitting = inject(SITTING)
  if (!sitting) throw new Error('This part belongs inside a GameBoard')
  return sitting
}

/** In a battle the lead moves with every attack, so the targets tell more than a forecast could. */
export function showsForecast({ position, counted }: Sitting): boolean {
  return counted && position.phase === 'preparation'
}

/** The chooser's name, where a review has the viewer look at another's choice: "you" is taken. */
export function otherChooser({ voice, chooser }: Sitting): string | undefined {
  return voice.viewer === null || voice.viewer === chooser ? undefined : voice.seats[chooser]?.name
}

/** The board shows a case that a battle may come to, and not the game as it stands. */
export function isImagined({ position, step }: Pick<Sitting, 'position' | 'step'>): boolean {
  return position !== step.position
}

/** Whoever lists targets ahead will hold the lead when one of them is attacked. */
export function asChooser({ position, ahead }: Sitting): Position {
  if (position.phase !== 'battle' || !ahead) return position
  return { ...position, leader: ahead.chooser, turn: ahead.chooser }
}

/** Whether the lead is worth more to the seat at one target than at another. It reads every hand. */
export function leadDiffers(position: Position, seat: Seat): boolean {
  const targets = factionsIn(position.nobunaga.plan)
  return new Set(targets.map((faction) => leadChange(position, seat, faction))).size > 1
}
