import type { Translate } from './keys.ts'
import type { Language } from './languages.ts'
import * as en from './texts/en.ts'
import * as ja from './texts/ja.ts'
import * as zhHant from './texts/zh-Hant.ts'
import { translatorBy } from './translator.ts'
import { wordsBy, type Words } from './words.ts'

const TEXTS = { en, ja, 'zh-Hant': zhHant }

/** Every text of a language at once, which is for the server: the app loads by area. */
export function translatorIn(language: Language): Translate {
  return translatorBy((area) => TEXTS[language][area])
}

export function wordsIn(language: Language): Words {
  return wordsBy(translatorIn(language), () => language)
}
