import { OPTION_NAMES, OPTIONS, type Option, type OptionName } from '@nobunaga/engine'
import en from '@nobunaga/words/texts/en/options'
import ja from '@nobunaga/words/texts/ja/options'
import zhHant from '@nobunaga/words/texts/zh-Hant/options'
import { terms, type Term } from './scanner.ts'

/** An option's name, or with `value`, one of its words. */
export interface Said {
  readonly name: OptionName
  readonly value?: string | number
}

/** A `zero` is read as the number is. */
export type OptionMeaning = Said | 'zero' | 'filler'

function termsOf(name: OptionName): Term<Said>[] {
  const option: Option = OPTIONS[name]
  const values = 'max' in option ? [] : option
  return [en[name], ja[name], zhHant[name]].flatMap((texts) => {
    const named = texts as unknown as Record<string, { name: string }>
    const steps = Object.entries('steps' in texts ? texts.steps : {}).filter(([n]) => n !== '0')
    return [
      ...terms({ name }, [name.replace(/[A-Z]/g, ' $&'), texts.label]),
      ...values.flatMap((value) => terms({ name, value }, [value, named[value]?.name ?? value])),
      ...steps.flatMap(([n, step]) => terms({ name, value: Number(n) }, [step])),
    ]
  })
}

/** All that the app calls the options in any language, and what people shorten that to. */
export const OPTION_TERMS: readonly Term<OptionMeaning>[] = [
  ...OPTION_NAMES.flatMap(termsOf),
  ...terms({ name: 'hands', value: 'hidden' }, ['非公開', '隱藏']),
  ...terms({ name: 'hands', value: 'open' }, ['公開']),
  ...terms({ name: 'headStart' }, ['持ち点', '信長起始', '起始分數']),
  ...terms('zero', ['no', ...[en, ja, zhHant].map(({ headStart }) => headStart.steps[0])]),
  ...terms('filler', ['of', 'and', 'point', 'points', 'は', 'も', 'の', '点', '的', '分']),
]
