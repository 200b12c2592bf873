import type { NoticeLanguage } from '@nobunaga/protocol'

export type Language = NoticeLanguage

/** Each language by its own name for itself. */
export const LANGUAGE_NAMES: Readonly<Record<Language, string>> = {
  en: 'English',
  'zh-Hant': '繁體中文',
  ja: '日本語',
}
export const LANGUAGES = Object.keys(LANGUAGE_NAMES) as Language[]

/** The first of a browser's languages that we speak. Any Chinese gets Traditional Chinese. */
export function preferredLanguage(tags: readonly string[]): Language {
  const base = (tag: string): string | undefined => tag.toLowerCase().split('-')[0]
  const spoken = tags.flatMap((tag) => LANGUAGES.filter((ours) => base(ours) === base(tag)))
  return spoken[0] ?? 'en'
}
