import { isolated, type NoticeLanguage } from '@nobunaga/protocol'
import { en, type Words } from './en.ts'
import { ja } from './ja.ts'
import { zhHant } from './zh-Hant.ts'

export const WORDS: Readonly<Record<NoticeLanguage, Words>> = { en, ja, 'zh-Hant': zhHant }

/** Fills `{places}` in one pass, so a name that looks like one stays as it is. */
export function fill(template: string, values: Record<string, string | number>): string {
  return template.replace(/\{(\w+)\}/g, (_, key: string) => isolated(String(values[key])))
}

export function listOf(
  language: NoticeLanguage,
  items: readonly string[],
  type: Intl.ListFormatType = 'conjunction',
): string {
  const parts = items.map(isolated)
  if (type === 'unit') return parts.join(language === 'en' ? ', ' : '、')
  return new Intl.ListFormat(language, { type }).format(parts)
}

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
