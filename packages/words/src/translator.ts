import { format, type AnyValues } from './format.ts'
import type { Area, KeyIn, Translate } from './keys.ts'

export interface Tree {
  readonly [name: string]: string | Tree
}

/**
 * Translates with the areas that `textsOf` gives, which is asked at each call. A text whose area
 * is not there yet is blank.
 */
export function translatorBy<A extends Area = Area>(
  textsOf: (area: A) => Tree | undefined,
): Translate<KeyIn<A>> {
  return (key: string, values?: unknown) => {
    const [area, ...path] = key.split('.')
    const texts = textsOf(area as A)
    if (!texts) return ''
    let found: Tree | string | undefined = texts
    for (const name of path) found = typeof found === 'object' ? found[name] : undefined
    return typeof found === 'string' ? format(found, values as AnyValues | undefined) : key
  }
}

/** Translates with these areas of one language, and takes only their keys. */
export function translator<A extends Area>(areas: Readonly<Record<A, Tree>>): Translate<KeyIn<A>> {
  return translatorBy((area: A) => areas[area])
}
