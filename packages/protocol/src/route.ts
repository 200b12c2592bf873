import { z } from 'zod'
import type { Rate } from './limits.ts'
import type { Scope } from './sign-ins.ts'
import { storableText } from './text.ts'

/** A line of the table of routes. */
export interface Route {
  readonly summary: string
  readonly description?: string
  /**
   * The scope that the caller's sign-in must have, or `nothing` where anyone may call. Whatever reads
   * or changes the account itself, or acts as an admin or a moderator, needs `account`.
   */
  readonly needs: Scope | 'nothing'
  /** A stricter rate than that of every request. Routes that name the same one share it. */
  readonly rate?: Rate
  readonly query?: z.ZodObject
  readonly body?: z.ZodType
  /** The body is up to so many bytes, of any media type. `body` then only documents it. */
  readonly bytes?: number
  /** By status. The lowest is the usual one. */
  readonly reply?: Readonly<Record<number, z.ZodType>>
}

export const Whole = z.coerce.number().int().min(0)

/** Any text may name a game or the like. One that is no id is not found, like any unknown id. */
export const PARAMETERS = {
  id: z.string(),
  claim: z.string(),
  player: z.string(),
  season: z.string(),
  channel: z.string(),
  member: z.string(),
  token: storableText(100),
  date: z.iso.date(),
  seat: Whole,
  n: Whole,
}

type NamesIn<Path> = Path extends `${string}:${infer Rest}`
  ? Rest extends `${infer Name}/${infer Tail}`
    ? Name | NamesIn<Tail>
    : Rest
  : never

export type ParamsIn<Path> = {
  readonly [Name in NamesIn<Path>]: Name extends keyof typeof PARAMETERS
    ? z.output<(typeof PARAMETERS)[Name]>
    : never
}
