import type { Pace } from '@nobunaga/protocol'
import { DAY, duration, HOUR } from '../../base/words/durations.ts'
import { language, t } from '../../base/words/i18n.ts'

/** How often each player looks in during a game, least and most, by `npm run bench -- days`. */
const VISITS = { rounds: [8, 10], turns: [13, 21] } as const

/** How many moves of a game are not forced, by the number of players: the median of random games. */
export const CHOSEN_MOVES: Readonly<Record<number, number>> = { 2: 29, 3: 38, 4: 40, 5: 40 }
const SITTING_MINUTES = 20

/** How long a game tends to take, in plain words. */
export function lengthText(pace: Pace, moveSeconds: number | null, players: number): string {
  const between = Math.min(moveSeconds ?? DAY, DAY)
  if (between < HOUR) return sittingText(between, players)
  const unit = VISITS[pace][0] * between >= 2 * DAY ? DAY : HOUR
  const units = (visits: number): number => Math.round((visits * between) / unit)
  const least = units(VISITS[pace][0])
  const most = duration(units(VISITS[pace][1]) * unit, language.value)
  const time = duration(between, language.value)
  return t(between < DAY ? 'pace.takes.often' : 'pace.takes.daily', { least, most, time })
}

/** A clock this short is each turn's own, in rounds too, and can cut a sitting short. */
function sittingText(moveSeconds: number, players: number): string {
  const minutes = Math.round(((CHOSEN_MOVES[players] ?? Infinity) * moveSeconds) / 60)
  return minutes < SITTING_MINUTES
    ? t('pace.takes.hurried', { minutes })
    : t('pace.takes.sitting', { minutes: SITTING_MINUTES })
}
