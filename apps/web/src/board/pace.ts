import { useMediaQuery } from '@vueuse/core'
import { happeningOf, type Step } from './steps.ts'

export const FLIGHT_MS = 520
/** A look at the table before a scene that was missed, while the page that has just opened settles. */
export const SETTLE_MS = 800
export const DOUBLE_TAP_MS = 400

/** A phone that cannot show a battle with every card at full size. */
export const isCramped = useMediaQuery('(max-width: 599px) and (max-height: 759px)')
export const prefersStillness = useMediaQuery('(prefers-reduced-motion: reduce)')

/** How long a step stays on the table before someone else's move follows it. */
export function dwell(step: Step): number {
  const attacked = happeningOf(step, 'attack')
  if (prefersStillness.value) return attacked ? 1200 : 600
  if (attacked) return 1500
  return happeningOf(step, 'card-planned') ? 1500 : 900
}
