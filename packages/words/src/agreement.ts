import type { Braced, English, NameIn, ParametersOf } from './keys.ts'
import type { Language } from './languages.ts'
import type * as japanese from './texts/ja.ts'
import type * as chinese from './texts/zh-Hant.ts'

type Unlike<Key extends string, Pattern, Text> = string extends Text
  ? `${Key} needs "as const"`
  : Text extends ''
    ? `${Key} is empty`
    : | `${Key} lacks {${Exclude<Braced<Pattern>, Braced<Text>>}}`
      | `${Key} has an unknown {${Exclude<ParametersOf<Text>, ParametersOf<Pattern>>}}`

type Compared<Key extends string, Pattern, Found> = Pattern extends string
  ? Found extends string
    ? Unlike<Key, Pattern, Found>
    : `${Key} is no text`
  : Departures<Found, Pattern, `${Key}.`>

/** Each way in which a language departs from English, in words for the compiler to print. */
export type Departures<Texts, Pattern = English, Path extends string = ''> =
  | `${Path}${Exclude<NameIn<Pattern>, keyof Texts>} is missing`
  | `${Path}${Exclude<NameIn<Texts>, keyof Pattern>} is not in English`
  | {
      [Name in NameIn<Pattern> & keyof Texts]: Compared<
        `${Path}${Name}`,
        Pattern[Name],
        Texts[Name]
      >
    }[NameIn<Pattern> & keyof Texts]

export type None<Found extends never> = Found
type EachLanguage<Checks extends Record<Language, unknown>> = Checks

/** Nothing uses this: it fails to compile while a language departs from English. */
export type Agreement = EachLanguage<{
  en: None<Departures<English>>
  ja: None<Departures<typeof japanese>>
  'zh-Hant': None<Departures<typeof chinese>>
}>
