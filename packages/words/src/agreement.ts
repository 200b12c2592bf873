import type { ByKey, English, ParametersOf } from './keys.ts'
import type * as japanese from './texts/ja.ts'
import type * as chinese from './texts/zh-Hant.ts'

type Unlike<Key extends string, Pattern, Text> = string extends Text
  ? `${Key} needs "as const"`
  : Text extends ''
    ? `${Key} is empty`
    : | `${Key} lacks {${Exclude<ParametersOf<Pattern>, ParametersOf<Text>>}}`
      | `${Key} has an unknown {${Exclude<ParametersOf<Text>, ParametersOf<Pattern>>}}`

type Compared<Pattern, Texts> = {
  [Key in (keyof Pattern | keyof Texts) & string]: Key extends keyof Pattern
    ? Key extends keyof Texts
      ? Unlike<Key, Pattern[Key], Texts[Key]>
      : `${Key} is missing`
    : `${Key} is not in English`
}[(keyof Pattern | keyof Texts) & string]

/** Each way in which a language departs from English, in words for the compiler to print. */
export type Departures<Areas, Pattern = English> = Compared<ByKey<Pattern>, ByKey<Areas>>

export type None<Found extends never> = Found

/** Nothing uses this: it fails to compile while a language departs from English. */
export interface Agreement {
  en: None<Departures<English>>
  ja: None<Departures<typeof japanese>>
  'zh-Hant': None<Departures<typeof chinese>>
}
