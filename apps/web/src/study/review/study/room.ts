import type { ChoiceSwing } from '@nobunaga/bots'
import type { Move, Seat } from '@nobunaga/engine'
import type { PlayedLists, RouteReply, View } from '@nobunaga/protocol'
import { inject, type InjectionKey } from 'vue'
import type { Voice } from '../../../board/words/sentences.ts'
import type { Study } from './study.ts'

/** The parts that take turns on a screen too narrow for all of them. */
export const TABS = ['summary', 'move', 'moves'] as const

/** How the reader looks at the game. */
export interface Look {
  tab: (typeof TABS)[number]
  /** Whose point of view the board has. Without one, all hands are open. */
  side: Seat | null
  autoplay: boolean
}

/** What every part of the review room shares. */
export interface Room {
  readonly view: View
  /** It calls the reader "you", if exactly one seat is theirs. */
  readonly voice: Voice
  /** It calls everyone by name, for what is copied to others. */
  readonly named: Voice
  readonly study: Study
  readonly look: Look
  /** As far as it is judged. */
  readonly review: RouteReply<'GET /games/:id/review'> | undefined
  /** The lists behind the viewer's own sealed moves. */
  readonly lists: PlayedLists['lists']
  /** The signals that stood when move `n` of the game was made, in words. */
  readonly signalsAt: (n: number) => string[]
  /** Whether move `n` came with a fork. No one at this table made it. */
  isInherited(n: number): boolean
  /** The voice for move `n`: that of an inherited move knows only seats. */
  voiceOf(n: number): Voice
  /** Makes a change of place that the browser's Back undoes. */
  jump(change: () => void): void
  /** What the judge tells of move `n` of the game, and the move that it sets beside it. */
  swingAt(n: number): ChoiceSwing | undefined
  /** Goes to move `n` of the game: before it if the judge tells of it, or else after it. */
  show(n: number): void
  /** The address that `show` leads to. */
  linkTo(n: number): string
  /** Goes to the position after move `n` of the game. */
  showAfter(n: number): void
  /** One step on or back, with a stop before each move that the judge tells of. */
  step(way: number): void
  /** Opens `moves` as another line from the position after `from` moves, and plays through it. */
  playLine(from: number, moves: readonly Move[]): void
  /** Makes a move at position `n` of the line that is followed. */
  tryMove(n: number, move: Move): void
}

export const ROOM: InjectionKey<Room> = Symbol('room')

export function useRoom(): Room {
  return inject(ROOM) as Room
}
