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

/** A wrong key takes any values, so that the compiler's complaint is about the key. */
type ValuesFor<K> = [K] extends [Key]
  ? [ParametersOf<TextAt<K>>] extends [never]
    ? []
    : [values: Values<K>]
  : [values?: unknown]

/** Gives the text of a key, with its parameters filled in. */
export type Translate<Known extends Key = Key> = <K extends string>(
  key: K extends Known ? K : Known,
  ...values: ValuesFor<K>
) => string
