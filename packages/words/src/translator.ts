import { format, type AnyValues } from './format.ts'
import type { Area, KeyIn, Translate } from './keys.ts'

export interface TextTree {
  readonly [name: string]: string | TextTree
}

type TextsOf = (area: Area) => TextTree | undefined

/** A key with no text, such as a newer server's refusal, comes back as it is. */
function translate(textsOf: TextsOf, key: string, values: unknown): string {
  const [area, ...path] = key.split('.')
  let found: TextTree | string | undefined = textsOf(area as Area)
  if (!found) return ''
  for (const name of path) found = typeof found === 'object' ? found[name] : undefined
  return typeof found === 'string' ? format(found, values as AnyValues | undefined) : key
}

/** Asks for the area at each call. A text whose area is not there yet is blank. */
export function translatorBy(textsOf: TextsOf): Translate {
  return (key: string, values?: unknown) => translate(textsOf, key, values)
}

/** Translates with these areas of one language, and takes only their keys. */
export function translator<A extends Area>(
  areas: Readonly<Record<A, TextTree>>,
): NoInfer<Translate<KeyIn<A>>> {
  const given: Partial<Record<Area, TextTree>> = areas
  return (key: string, values?: unknown) => translate((area) => given[area], key, values)
}
