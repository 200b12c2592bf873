import { OPTIONS, type Option, type OptionName } from '@nobunaga/engine'
import { OPTION_VALUES } from '@nobunaga/words'
import { t } from '../../base/words/i18n.ts'

export function optionLabel(name: OptionName): string {
  return t(`options.${name}.label`)
}

/** What the notation takes for an option, in the language on screen: its words by id, or a range. */
export function valueWords(name: OptionName): [id: string, text: string][] {
  const option: Option = OPTIONS[name]
  if (!('max' in option))
    return OPTION_VALUES[name].map(({ value, key }) => [value, t(`${key}.name`)])
  const range = `${option.min}–${option.max}`
  return [[range, range]]
}
