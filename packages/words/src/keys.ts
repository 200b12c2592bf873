import type * as english from './texts/en.ts'

/** English is the pattern: its areas, keys and parameters are those of every language. */
export type English = typeof english
export type Area = keyof English

type Entries<Tree, Prefix extends string = ''> = {
  [Name in keyof Tree & (string | number)]: Tree[Name] extends string
    ? [`${Prefix}${Name}`, Tree[Name]]
    : Entries<Tree[Name], `${Prefix}${Name}.`>
}[keyof Tree & (string | number)]

type FromEntries<All> = {
  [
    Entry in All as Entry extends [infer Name extends string, unknown] ? Name : never
  ]: Entry extends [unknown, infer Text] ? Text : never
}

/** Each text of these areas by its key, `area.group.name`. */
export type ByKey<Areas> = FromEntries<Entries<Areas>>

type Texts = ByKey<English>
export type Key = keyof Texts
export type KeyIn<A extends Area> = Extract<Key, `${A}.${string}`>

type Braced<Text> = Text extends `${string}{${infer Name}}${infer Rest}`
  ? Name | Braced<Rest>
  : never

/** A text with several forms needs `n` to choose one. */
type Counted<Text> = Text extends `${string} | ${string}` ? 'n' : never

export type ParametersOf<Text> = Braced<Text> | Counted<Text>

/** What a key needs. A union of keys needs what any of them does. */
export type Values<K extends Key> = {
  readonly [Name in ParametersOf<Texts[K]>]: Name extends Counted<Texts[K]>
    ? number
    : string | number
}

/** A wrong key takes any values, so that the compiler's complaint is about the key. */
type ValuesFor<K> = [K] extends [Key]
  ? [ParametersOf<Texts[K]>] extends [never]
    ? []
    : [values: Values<K>]
  : [values?: unknown]

/** Gives the text of a key, with its parameters filled in. */
export type Translate<Known extends Key = Key> = <K extends string>(
  key: K extends Known ? K : Known,
  ...values: ValuesFor<K>
) => string
