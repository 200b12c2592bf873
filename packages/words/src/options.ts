import type { OptionName, Options } from '@nobunaga/engine'

type ValueTexts<Value> = [Value] extends [string]
  ? Record<Value, { name: string; help: string }>
  : { help: string; [more: string]: unknown }

/** What each language must say of each table option. In a `term`, `{n}` is the option's value. */
export type OptionTexts = Record<string, unknown> & {
  [Name in OptionName]: ValueTexts<Options[Name]> &
    Record<Name extends 'victory' | 'hands' ? 'label' : 'label' | 'term', string>
}
