import { OPTIONS, type OptionName, type Options } from '@nobunaga/engine'

type ValueTexts<Value> = [Value] extends [string]
  ? Record<Value, { name: string; help: string }>
  : { help: string; [more: string]: unknown }

/** What must be said of each table option. In a `term`, `{n}` is the option's value. */
export type OptionTexts = Record<string, unknown> & {
  [Name in OptionName]: ValueTexts<Options[Name]> &
    Record<Name extends 'victory' | 'hands' ? 'label' : 'label' | 'term', string>
}

/** The rules page has a paragraph for each table option. */
export type OptionRules = Record<string, string> & Record<OptionName, string>

function keyed<Name extends OptionName, Value extends string>(
  name: Name,
  values: readonly Value[],
): { value: Value; key: `options.${Name}.${Value}` }[] {
  return values.map((value) => ({ value, key: `options.${name}.${value}` }))
}

/** Each option's named values, with the key above their `name` and `help`. A number has none. */
export const OPTION_VALUES = {
  victory: keyed('victory', OPTIONS.victory),
  secondPreparation: keyed('secondPreparation', OPTIONS.secondPreparation),
  hands: keyed('hands', OPTIONS.hands),
  headStart: [],
} as const satisfies Record<OptionName, unknown>
