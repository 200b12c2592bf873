import type * as english from './texts/en.ts'

/** English is the pattern: its areas, keys and parameters are those of every language. */
export type English = typeof english
export type Area = keyof English

/** The names in a group of texts, some of which are numbers. */
export type NameIn<Group> = keyof Group & (string | number)

type Paths<Group> = {
  [Name in NameIn<Group>]: Group[Name] extends string ? `${Name}` : `${Name}.${Paths<Group[Name]>}`
}[NameIn<Group>]

type Member<Group, Name> = Name extends `${infer N extends number}`
  ? Group[N & keyof Group]
  : Group[Name & keyof Group]

type TextAt<Path, Group = English> = Path extends `${infer Name}.${infer Rest}`
  ? TextAt<Rest, Member<Group, Name>>
  : Member<Group, Path>

/** `area.group.name` */
export type Key = Paths<English>
export type KeyIn<A extends Area> = Extract<Key, `${A}.${string}`>

export type Braced<Text> = Text extends `${string}{${infer Name}}${infer Rest}`
  ? Name | Braced<Rest>
  : never

/** A text with several forms needs `n` to choose one. */
type Counted<Text> = Text extends `${string} | ${string}` ? 'n' : never

export type ParametersOf<Text> = Braced<Text> | Counted<Text>

/** What a key needs. A union of keys needs what any of them does. */
export type Values<K extends Key> = {
  readonly [Name in ParametersOf<TextAt<K>>]: Name extends Counted<TextAt<K>>
    ? number
    : string | number
}

/** The compiler reads a wrong key as all keys. `never` then makes it blame the key, not the values. */
type ValuesFor<K extends Key> = [Key] extends [K]
  ? never
  : [ParametersOf<TextAt<K>>] extends [never]
    ? []
    : [values: Values<K>]

/** Gives the text of a key, with its parameters filled in. Without `in`, comparing two is slow. */
export type Translate<in Known extends Key = Key> = <K extends Known>(
  key: K,
  ...values: ValuesFor<K>
) => string
