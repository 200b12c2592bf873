import type { z } from 'zod'
import type { ParamsIn } from './route.ts'
import { LEAGUE_ROUTES } from './routes/league.ts'
import { NOTICE_ROUTES } from './routes/notices.ts'
import { PEOPLE_ROUTES } from './routes/people.ts'
import { PLAY_ROUTES } from './routes/play.ts'
import { PROGRAM_ROUTES } from './routes/program.ts'
import { STUDY_ROUTES } from './routes/study.ts'

/** Every route below `/api`. The server registers from it, and the app takes its types from it. */
export const ROUTES = {
  ...PROGRAM_ROUTES,
  ...PEOPLE_ROUTES,
  ...PLAY_ROUTES,
  ...STUDY_ROUTES,
  ...NOTICE_ROUTES,
  ...LEAGUE_ROUTES,
} as const

type Routes = typeof ROUTES
export type RouteName = keyof Routes

/** A request as its handler gets it, with the defaults filled in. */
export interface RouteRequest<Name extends RouteName> {
  readonly params: ParamsIn<Name>
  readonly query: Routes[Name] extends { query: infer Query } ? z.output<Query> : unknown
  readonly body: Routes[Name] extends { bytes: number }
    ? Uint8Array | undefined
    : Routes[Name] extends { body: infer Body }
      ? z.output<Body>
      : unknown
  readonly user: Routes[Name] extends { needs: 'nothing' } ? string | null : string
}

/** What a caller gives. `Bytes` is its platform's type for a file. */
export type RouteInput<Name extends RouteName, Bytes = never> = (Name extends `${string}:${string}`
  ? { readonly params: ParamsIn<Name> }
  : unknown) &
  (Routes[Name] extends { query: infer Query }
    ? { readonly query?: Partial<z.output<Query>> }
    : unknown) &
  (Routes[Name] extends { body: infer Body }
    ? { readonly body: Routes[Name] extends { bytes: number } ? Bytes : z.input<Body> }
    : unknown)

export type RouteReply<Name extends RouteName> = Routes[Name] extends { reply: infer Replies }
  ? z.output<Replies[keyof Replies]>
  : unknown
