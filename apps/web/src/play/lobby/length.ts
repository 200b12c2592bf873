import type { Pace } from '@nobunaga/protocol'
import { DAY, duration, HOUR } from '../../base/words/durations.ts'
import { language, t } from '../../base/words/i18n.ts'

/** How often each player looks in during a game, least and most, by `npm run bench -- days`. */
const VISITS = { rounds: [8, 10], turns: [13, 21] } as const

/** How long a game tends to take, in plain words. */
export function lengthText(pace: Pace, moveSeconds: number | null): string {
  const between = Math.min(moveSeconds ?? DAY, DAY)
  if (between < HOUR) return t('pace.takes.sitting')
  const unit = VISITS[pace][0] * between >= 2 * DAY ? DAY : HOUR
  const units = (visits: number): number => Math.round((visits * between) / unit)
  const least = units(VISITS[pace][0])
  const most = duration(units(VISITS[pace][1]) * unit, language.value)
  const time = duration(between, language.value)
  return t(between < DAY ? 'pace.takes.often' : 'pace.takes.daily', { least, most, time })
}
