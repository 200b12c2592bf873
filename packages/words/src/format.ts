import { isolated } from '@nobunaga/protocol'

export type AnyValues = Readonly<Record<string, string | number>>

/** The forms are "one | other", or "none | one | other". */
function formFor(text: string, n: number): string {
  const forms = text.split(' | ')
  const exact = n === 1 ? forms.at(-2) : n === 0 ? forms.at(-3) : undefined
  return exact ?? forms.at(-1) ?? text
}

/** Fills `{parameters}` in one pass, so a name that looks like one stays as it is. */
export function format(text: string, values: AnyValues = {}): string {
  return formFor(text, Number(values.n)).replace(/\{(\w+)\}/g, (_, name: string) =>
    isolated(String(values[name])),
  )
}
