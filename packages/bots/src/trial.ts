import type { Rung } from './ladder.ts'
import type { Level } from './levels.ts'

/** The table at which programs are ranked. Under the default victory, nearly everyone would win. */
export const TRIAL: Rung = { bots: ['normal', 'normal'], victory: 'top-general', headStart: 0 }

/** How our levels fare there, by the arena's `trial`. */
export const TRIAL_LEVELS: Readonly<Record<Level, { games: number; won: number }>> = {
  easy: { games: 200, won: 16 },
  normal: { games: 200, won: 67 },
  strong: { games: 200, won: 110 },
}
