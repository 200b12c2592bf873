import { hasCause, type RecordedMove } from '@nobunaga/engine'
import type { Choice } from './review.ts'

type Alternative = Choice['alternatives'][number]
type Chance = Pick<Alternative, 'win' | 'error'>

/** A smaller difference between two moves is not worth a sentence. */
const LEAST_GAP = 0.03
const STANDARD_ERRORS = 2
const WORST_MOVES = 3

/** A move that was played, beside the one that it is measured against. */
export interface Comparison {
  readonly choice: Choice
  readonly played: Alternative
  readonly other: Alternative
}

/** The chance that some choices put at stake, and how much of it they lost. Stakes add up. */
export interface Stakes {
  /** How many of the choices put anything at stake. */
  readonly choices: number
  readonly stake: number
  readonly lost: number
}

export interface Performance extends Stakes {
  readonly accuracy: number | null
  /** The costliest first, each beside the best move. */
  readonly worst: readonly Comparison[]
  /** Beside the best of the moves that were clearly worse. */
  readonly best: Comparison | undefined
}

/** Not forced, nor made by a standing order or a stand-in. A sealed move is its player's own. */
export function wasChosen(move: RecordedMove): boolean {
  return hasCause(move, 'hand', 'sealed', 'bot')
}

/** "Try again" asks a marked move, unless its loss is uncertain. */
export function isRetried({ mark, unsure }: Pick<Choice, 'mark' | 'unsure'>): boolean {
  return mark !== null && !unsure
}

/** The share kept of the chance that the choices put at stake, or `null` if they put none. */
export function accuracyOf({ stake, lost }: Pick<Stakes, 'stake' | 'lost'>): number | null {
  return stake > 0 ? 1 - lost / stake : null
}

/** How well one player chose. `choices` are those that they made themselves. */
export function performanceOf(choices: readonly Choice[]): Performance {
  const slips: Comparison[] = []
  const finds: Comparison[] = []
  let stake = 0
  for (const choice of choices) {
    const top = choice.alternatives[0]
    const played = choice.alternatives.find((one) => one.played)
    if (!top || !played) continue
    const slipped = !!choice.mark || isBetter(top, played)
    const worse = choice.alternatives.filter((other) => isBetter(slipped ? top : played, other))
    stake += top.win - Math.min(slipped ? played.win : top.win, ...worse.map(({ win }) => win))
    if (slipped) slips.push({ choice, played, other: top })
    else if (worse[0]) finds.push({ choice, played, other: worse[0] })
  }
  const lost = slips.reduce((sum, slip) => sum + gapOf(slip), 0)
  const isMarked = ({ choice }: Comparison): number => Number(!!choice.mark)
  const wasOnly = ({ choice, other }: Comparison): number =>
    Number(other === choice.alternatives[1])
  return {
    choices: slips.length + finds.length,
    stake,
    lost,
    accuracy: accuracyOf({ stake, lost }),
    // Of equal losses the later comes first, as it is the one that a verdict names.
    worst: slips
      .toReversed()
      .sort((a, b) => isMarked(b) - isMarked(a) || gapOf(b) - gapOf(a))
      .slice(0, WORST_MOVES),
    best: finds.toSorted((a, b) => wasOnly(b) - wasOnly(a) || gapOf(b) - gapOf(a))[0],
  }
}

/** Clearly so: by a gap that matters, and that sampling does not explain. */
export function isBetter(one: Chance, other: Chance): boolean {
  const doubt = STANDARD_ERRORS * Math.hypot(one.error, other.error)
  return one.win - other.win >= Math.max(LEAST_GAP, doubt)
}

function gapOf({ played, other }: Comparison): number {
  return Math.abs(played.win - other.win)
}
