export type { Area, Key, KeyIn, Translate, Values } from './keys.ts'
export * from './languages.ts'
export * from './translator.ts'
