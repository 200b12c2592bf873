import type { NoticeLanguage } from '@nobunaga/protocol'

const UNITS = [
  ['day', 86_400_000],
  ['hour', 3_600_000],
  ['minute', 60_000],
  ['second', 1000],
] as const

/** To the nearest unit, of which there are at least two. */
export function timeOf(language: NoticeLanguage, ms: number): string {
  const [unit, size] = UNITS.find(([, size]) => ms >= 2 * size) ?? UNITS[3]
  const format = new Intl.NumberFormat(language, { style: 'unit', unit, unitDisplay: 'long' })
  const time = format.format(Math.max(0, Math.round(ms / size)))
  // `Intl` puts a space before the unit, which a Japanese sentence does not.
  return language === 'ja' ? time.replace(' ', '') : time
}
