import type { Move, ReplayFailure } from '@nobunaga/engine'

/** What is wrong with a record file. A `bad-record` problem carries it as `fault`. */
export type RecordFault =
  | {
      readonly type: 'empty' | 'encoding' | 'syntax' | 'too-deep' | 'too-many-values' | 'too-large'
    }
  | { readonly type: 'missing' | 'twice' | 'newer' }
  | { readonly type: 'not-a'; readonly kind: 'object' | 'list' | 'instant' | 'name' }
  | { readonly type: 'not-one-of'; readonly given: string; readonly allowed: readonly string[] }
  | { readonly type: 'not-whole'; readonly given: string }
  | { readonly type: 'out-of-range'; readonly min: number; readonly max: number }
  | { readonly type: 'player-count' }
  | { readonly type: 'misspelt'; readonly meant: string }
  | { readonly type: 'forced-left-out'; readonly forced: Move }
  | { readonly type: 'forced-unclear' }
  | NotationFault
  | ReplayFailure

/** `fits` holds words that could be typed there, with factions and options by their ids. */
export type NotationFault =
  | { readonly type: 'no-players' | 'too-long' | 'market-needed' | 'line-twice' | 'two-readings' }
  | {
      readonly type: 'unfit' | 'unlabelled' | 'ambiguous' | 'no-value'
      readonly given: string
      readonly fits: readonly string[]
    }
  | {
      readonly type: 'unfit-pick' | 'wrong-player'
      readonly given: string
      readonly player: string
      readonly fits: readonly string[]
    }
  | { readonly type: 'line-short'; readonly player: string; readonly fits: readonly string[] }
  | { readonly type: 'line-over' | 'card-numbers' | 'option-twice'; readonly given: string }
  | { readonly type: 'card-count'; readonly found: number; readonly needed: number }
  | { readonly type: 'wrong-line'; readonly expected: 'opening' | 'round' | 'battle' }

/** Where it is. Lines, columns and moves count from 1, and a field reads like `moves[3].faction`. */
export interface RecordPlace {
  readonly line?: number
  readonly column?: number
  readonly field?: string
  readonly move?: number
}
